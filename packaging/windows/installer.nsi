; The installer, for one user and without an administrator. pack.cmake.in defines the names in capitals.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include "${LISTS}"
!include path.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Bestiary"
!define FILE_TYPE "Software\Classes\Bestiary.Pack"

Name Bestiary
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Bestiary"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Bestiary ${VERSION}"

!define MUI_ICON bestiary.ico
!define MUI_UNICON bestiary.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\bestiary.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "${VENDOR}"
VIAddVersionKey /LANG=0 FileDescription "Bestiary Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName Bestiary
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A running program cannot be written to. Replacing only the files around it would break it.
!macro WaitUntilClosed FOLDER
    ${Do}
        ClearErrors
        ${If} ${FileExists} "${FOLDER}\Qt6Core.dll"
            FileOpen $0 "${FOLDER}\Qt6Core.dll" a
        ${EndIf}
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +3
        SetErrorLevel 2
        Abort
    ${Loop}
!macroend

; No default is set: a double click should still import the pack into Minecraft.
!macro OfferFor SUFFIX
    WriteRegStr HKCU "Software\Classes\.${SUFFIX}\OpenWithProgids" Bestiary.Pack ""
!macroend

!macro StopOfferingFor SUFFIX
    DeleteRegValue HKCU "Software\Classes\.${SUFFIX}\OpenWithProgids" Bestiary.Pack
    DeleteRegKey /ifempty HKCU "Software\Classes\.${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "Software\Classes\.${SUFFIX}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section Bestiary
    SectionIn RO
    !insertmacro WaitUntilClosed $INSTDIR
    ; Only the installed version knows which files are its own. `_?=` makes it run in place, and be waited for.
    ReadRegStr $1 HKCU "${KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilClosed $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGE}/*"
    WriteUninstaller uninstall.exe
    CreateShortcut "$SMPROGRAMS\Bestiary.lnk" "$INSTDIR\bestiary.exe"

    WriteRegStr HKCU "${KEY}" DisplayName Bestiary
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\bestiary.exe"
    WriteRegStr HKCU "${KEY}" Publisher "${VENDOR}"
    WriteRegStr HKCU "${KEY}" URLInfoAbout "${HOMEPAGE}"
    WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
    ; Each choice is kept for the next upgrade. A section that was chosen makes its own 1.
    WriteRegStr HKCU "${KEY}" Path 0
    WriteRegStr HKCU "${KEY}" OpenWith 0
    WriteRegStr HKCU "${KEY}" Desktop 0
SectionEnd

Section "$(PathChoice)" PathSection
    !insertmacro SetOnPath true
    WriteRegStr HKCU "${KEY}" Path 1
SectionEnd

Section "$(OpenWithChoice)" OpenWithSection
    WriteRegStr HKCU "${FILE_TYPE}" "" "$(FileType)"
    WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\bestiary.exe,0"
    WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\bestiary.exe" "%1"'
    !insertmacro ForEachSuffix OfferFor
    !insertmacro AnnounceFileTypes
    WriteRegStr HKCU "${KEY}" OpenWith 1
SectionEnd

Section /o "$(DesktopChoice)" DesktopSection
    CreateShortcut "$DESKTOP\Bestiary.lnk" "$INSTDIR\bestiary.exe"
    WriteRegStr HKCU "${KEY}" Desktop 1
SectionEnd

; Takes a choice from /NAME=0 or /NAME=1, or else from the installed version.
!macro Choose NAME
    ClearErrors
    ${GetOptions} $CMDLINE " /${NAME}=" $0
    ${If} ${Errors}
        ReadRegStr $0 HKCU "${KEY}" ${NAME}
    ${EndIf}
    StrCpy $0 $0 1
    ${If} $0 == 0
        !insertmacro UnselectSection ${${NAME}Section}
    ${ElseIf} $0 == 1
        !insertmacro SelectSection ${${NAME}Section}
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 18362 ; Windows 10 1903 is the first to honour the manifest's UTF-8.
        MessageBox MB_YESNO|MB_ICONEXCLAMATION|MB_DEFBUTTON2 "$(OldWindows)" /SD IDYES IDYES +2
        Abort
    ${EndIf}
    !insertmacro Choose Path
    !insertmacro Choose OpenWith
    !insertmacro Choose Desktop
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Bestiary.lnk"
    ReadRegStr $0 HKCU "${KEY}" Desktop
    ${If} $0 == 1
        Delete "$DESKTOP\Bestiary.lnk"
    ${EndIf}
    !insertmacro SetOnPath false
    !insertmacro ForEachSuffix StopOfferingFor
    DeleteRegKey HKCU "${FILE_TYPE}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${KEY}"
SectionEnd
