# The Debian package's control file. CPack reads this as it makes the package.

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for the creatures in Minecraft and Hytale packs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Bestiary edits every field of a creature in a form, checks it as you type,
draws its hitbox and eye height over the model, and exports the pack.

It knows the Minecraft Java mods Ancient Creature and Cobblemon, Minecraft
Bedrock add-ons and Hytale's NPC models. The same program checks, formats and
exports packs from the command line.]])

# dpkg-shlibdeps finds what is linked. What is loaded later has to be named: an OpenGL driver, a font, the two
# sound libraries, and Qt's plug-ins, which move between packages from one release to the next.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends libgl1-mesa-dri fontconfig libsndfile1 libopenal1)
foreach(plugin platforms/libqxcb xcbglintegrations/libqxcb-glx-integration imageformats/libqjpeg)
    execute_process(COMMAND dpkg-query --search */qt6/plugins/${plugin}.so
        OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    list(APPEND depends ${owner})
endforeach()
list(REMOVE_DUPLICATES depends)
list(REMOVE_ITEM depends libqt6gui6) # It is linked, and so named already.
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, xdg-utils, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xvfb)
