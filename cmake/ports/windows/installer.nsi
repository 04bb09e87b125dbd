; Installs for the current user alone, so it needs no administrator. Settings and work stay when it is removed.
Unicode true
Target amd64-unicode
!include MUI2.nsh
Name Miradas
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
InstallDir "$LOCALAPPDATA\Programs\Miradas"

!define MUI_ICON miradas.ico
!define MUI_UNICON miradas.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\miradas.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
LangString scene ${LANG_ENGLISH} "Miradas scene"
LangString scene ${LANG_SPANISH} "Escena de Miradas"
LangString lesson ${LANG_ENGLISH} "Miradas lesson"
LangString lesson ${LANG_SPANISH} "Lección de Miradas"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Miradas"

!macro ClaimType suffix kind
    WriteRegStr HKCU "Software\Classes\${suffix}" "" "Miradas.${kind}"
    WriteRegStr HKCU "Software\Classes\Miradas.${kind}" "" "$(${kind})"
    WriteRegStr HKCU "Software\Classes\Miradas.${kind}\DefaultIcon" "" "$INSTDIR\miradas.exe,0"
    WriteRegStr HKCU "Software\Classes\Miradas.${kind}\shell\open\command" "" '"$INSTDIR\miradas.exe" "%1"'
!macroend

!macro ReleaseType suffix kind
    DeleteRegKey HKCU "Software\Classes\${suffix}"
    DeleteRegKey HKCU "Software\Classes\Miradas.${kind}"
!macroend

!macro AnnounceTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "staged\Miradas\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; Where the shortcut starts, so that no work is saved among the program's files.
    CreateShortcut "$SMPROGRAMS\Miradas.lnk" "$INSTDIR\miradas.exe"
    !insertmacro ClaimType .miradas scene
    !insertmacro ClaimType .miradas-lesson lesson
    !insertmacro AnnounceTypes
    WriteRegStr HKCU "${LISTING}" DisplayName Miradas
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\miradas.exe"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; File by file, so that nothing of the user's goes with them.
Section Uninstall
    !include removal.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Miradas.lnk"
    !insertmacro ReleaseType .miradas scene
    !insertmacro ReleaseType .miradas-lesson lesson
    !insertmacro AnnounceTypes
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
