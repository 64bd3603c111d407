; Adds $INSTDIR to the user's PATH, or takes it out.
; NSIS cuts its own strings at 1,024 characters, and a PATH can be far longer. So it stays in memory that we allocate.

!include LogicLib.nsh
!include WinMessages.nsh

!macro SetOnPath WANTED
    StrCpy $1 ";$INSTDIR;"
    StrLen $2 $1
    System::Call "advapi32::RegCreateKeyW(p 0xFFFFFFFF80000001, w 'Environment', *p .r3)" ; HKEY_CURRENT_USER

    ; $4 is the value's type, $5 its size in bytes, and $0 an error.
    System::Call "advapi32::RegQueryValueExW(p r3, w 'Path', p 0, *i .r4, p 0, *i .r5) i .r0"
    ${If} $0 = 2 ; There is no such value.
        StrCpy $4 2 ; REG_EXPAND_SZ
        StrCpy $5 0
    ${EndIf}

    ; $6 holds ";PATH;", so that every entry lies between semicolons, and has room for ours. PATH itself begins at $7.
    IntOp $6 $2 * 2
    IntOp $6 $6 + $5
    IntOp $6 $6 + 8
    System::Alloc $6
    Pop $6
    IntPtrOp $7 $6 + 2
    System::Call "kernel32::lstrcpyW(p r6, w ';')"
    ${If} $0 = 2
        StrCpy $0 0
    ${Else}
        System::Call "advapi32::RegQueryValueExW(p r3, w 'Path', p 0, p 0, p r7, *i r5) i .r0"
    ${EndIf}

    ; A value that cannot be read, or is no text, must not be replaced.
    ${If} $0 = 0
    ${AndIf} $4 >= 1
    ${AndIf} $4 <= 2
        System::Call "kernel32::lstrlenW(p r7) i .r5"
        ${If} $5 > 0
            System::Call "kernel32::lstrcatW(p r6, w ';')"
        ${EndIf}
        System::Call "shlwapi::StrStrIW(p r6, w r1) p .r8"
        !if ${WANTED} == true
            ${If} $8 P= 0
                StrCpy $1 $1 "" 1
                System::Call "kernel32::lstrcatW(p r6, w r1)"
                !insertmacro WritePath
            ${EndIf}
        !else
            ${If} $8 P<> 0 ; What follows our entry moves up, from its closing semicolon on.
                IntOp $2 $2 - 1
                IntOp $2 $2 * 2
                IntPtrOp $9 $8 + $2
                System::Call "kernel32::lstrlenW(p r9) i .r5"
                IntOp $5 $5 + 1
                IntOp $5 $5 * 2
                System::Call "ntdll::RtlMoveMemory(p r8, p r9, p r5)"
                !insertmacro WritePath
            ${EndIf}
        !endif
    ${EndIf}
    System::Free $6
    System::Call "advapi32::RegCloseKey(p r3)"
!macroend

; Stores the text at $7, without its last semicolon, and tells running programs.
!macro WritePath
    System::Call "kernel32::lstrlenW(p r7) i .r5"
    ${If} $5 = 0
        DeleteRegValue HKCU Environment Path
    ${Else}
        IntOp $5 $5 * 2
        IntPtrOp $9 $6 + $5
        System::Call "*$9(&i2 0)"
        System::Call "advapi32::RegSetValueExW(p r3, w 'Path', i 0, i r4, p r7, i r5)"
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend
