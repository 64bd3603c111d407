bestiary_test(panels widgets widgets_panels)
