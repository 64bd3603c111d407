bestiary_library(widgets_theme widgets PUBLIC core_base Qt6::Widgets PRIVATE Qt6::Svg)
bestiary_resources(widgets_theme icons/* theme.qss)
