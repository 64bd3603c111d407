bestiary_library(widgets_dialogs widgets PUBLIC widgets_panels PRIVATE widgets_viewport)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/LICENSE
    ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png
    ${PROJECT_SOURCE_DIR}/docs/images/dark/*.png)
qt_add_resources(widgets_dialogs manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
