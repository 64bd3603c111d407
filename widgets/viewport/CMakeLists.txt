bestiary_library(widgets_viewport widgets
    PUBLIC core_model widgets_controls Qt6::Widgets
    PRIVATE Qt6::OpenGL)
bestiary_resources(widgets_viewport shaders/*)
