# Each folder may use only those above it.
add_subdirectory(base)
add_subdirectory(json)
add_subdirectory(report)
add_subdirectory(schema)
add_subdirectory(pack)
add_subdirectory(document)
