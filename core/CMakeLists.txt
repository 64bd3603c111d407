# Each folder may use only those above it.
add_subdirectory(base)
add_subdirectory(model)
