bestiary_test(app widgets app_window)
