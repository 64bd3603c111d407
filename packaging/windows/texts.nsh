; The installer's own words. It speaks the system's language, or else the first. German and Chinese are model-translated.

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text NAME IN_ENGLISH IN_GERMAN IN_CHINESE
    LangString ${NAME} ${LANG_ENGLISH} "${IN_ENGLISH}"
    LangString ${NAME} ${LANG_GERMAN} "${IN_GERMAN}"
    LangString ${NAME} ${LANG_SIMPCHINESE} "${IN_CHINESE}"
!macroend

!insertmacro Text PathChoice "Put the bestiary command on PATH" "Den Befehl bestiary in PATH aufnehmen" \
    "将 bestiary 命令加入 PATH"
!insertmacro Text OpenWithChoice "Offer under “Open with” for Bedrock packs" "Unter „Öffnen mit“ für Bedrock-Pakete" \
    "在基岩版包的“打开方式”中列出"
!insertmacro Text DesktopChoice "Desktop shortcut" "Desktop-Verknüpfung" "桌面快捷方式"
!insertmacro Text FileType "Minecraft Bedrock content" "Inhalt für Minecraft Bedrock" "Minecraft 基岩版内容"
!insertmacro Text Running "Bestiary is running. Close it, and then try again." \
    "Bestiary läuft noch. Schließen Sie es und versuchen Sie es erneut." "Bestiary 正在运行。请将其关闭后重试。"
!insertmacro Text OldWindows "Bestiary needs Windows 10 version 1903 or later. Install it anyway?" \
    "Bestiary benötigt Windows 10 Version 1903 oder neuer. Trotzdem installieren?" \
    "Bestiary 需要 Windows 10 1903 或更高版本。仍要安装吗？"
