bestiary_library(widgets_viewport widgets
    PUBLIC core_model Qt6::Widgets
    PRIVATE widgets_controls Qt6::OpenGL Qt6::OpenGLWidgets)
bestiary_resources(widgets_viewport shaders/*)
