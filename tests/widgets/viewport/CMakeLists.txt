bestiary_test(viewport widgets widgets_viewport)

if(XVFB_RUN)
    add_test(NAME viewport_scale_2
        COMMAND ${XVFB_RUN} -a -s "-screen 0 2800x1800x24" $<TARGET_FILE:test_viewport> ViewportTest)
    set_tests_properties(viewport_scale_2 PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=2" RESOURCE_LOCK display TIMEOUT 600)
endif()

# Qt's minimal platform has no OpenGL at all.
add_test(NAME viewport_without_opengl COMMAND test_viewport WithoutOpenGlTest)
set_tests_properties(viewport_without_opengl PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=minimal)
