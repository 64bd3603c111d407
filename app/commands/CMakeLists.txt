bestiary_library(app_commands widgets PUBLIC app_window)
