add_subdirectory(theme)
