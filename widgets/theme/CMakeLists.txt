bestiary_library(widgets_theme widgets PUBLIC core_base Qt6::Widgets)
bestiary_resources(widgets_theme theme.qss)

# The build draws resources/icons/NAME.svg as :/icons/NAME.png, so that the program needs no SVG reader.
# Each is drawn once, large: averaging its pixels down gives the edges that drawing it small would.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(pictures)
function(bestiary_draw_icon name drawing pixels)
    set(picture ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${RSVG_CONVERT} --width ${pixels} --height ${pixels} --output ${picture} ${drawing})
    set(pictures ${pictures} ${picture} PARENT_SCOPE)
endfunction()

file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    get_filename_component(name ${drawing} NAME_WE)
    bestiary_draw_icon(${name} ${drawing} 96) # A whole multiple of 16 at scales 1, 1.5, 2 and 3.
endforeach()
bestiary_draw_icon(logo ${PROJECT_SOURCE_DIR}/resources/icons/bestiary.svg 336) # The same, of the start page's 56.
qt_add_resources(widgets_theme icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures})
