; The installer, for one user and with no administrator. installer.py defines the names in capitals that this file does not.

; Only Debian's NSIS makes 64-bit installers, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID ${COMPRESSOR}
!if ${COMPRESSOR} == lzma
    SetCompressorDictSize 32
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\org.gongzhu.game"
!define SKIN_SUFFIX "Software\Classes\.gzskin"
!define SKIN_TYPE "GongZhu.Skin"
!define SKIN_CLASS "Software\Classes\${SKIN_TYPE}"
!define GAME_LINK "$SMPROGRAMS\Gong Zhu 拱豬.lnk"
!define STUDIO_LINK "$SMPROGRAMS\Gong Zhu Studio.lnk"
!define OLDEST_WINDOWS_BUILD 17763

Name "$(GameName)"
BrandingText "Gong Zhu ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Gong Zhu"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Gong Zhu"
VIAddVersionKey /LANG=0 FileDescription "Gong Zhu installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gongzhu.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english traditional simplified
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
    LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
!macroend
!insertmacro Text GameName "Gong Zhu" "拱豬" "拱猪"
!insertmacro Text SkinName "Gong Zhu skin" "拱豬造型" "拱猪皮肤"
!insertmacro Text TooOld "Gong Zhu needs 64-bit Windows 10 (version 1809) or later." \
    "拱豬需要 64 位元的 Windows 10（1809 版）或更新版本。" "拱猪需要 64 位的 Windows 10（1809 版）或更高版本。"
!insertmacro Text StillOpen "Close Gong Zhu and its studio, then try again." \
    "請先關閉拱豬和工作室，再試一次。" "请先关闭拱猪和工作室，再试一次。"
!insertmacro Text DataStays "This removes the program. Your profiles, games and skins stay on this computer." \
    "這會移除程式。你的玩家檔案、牌局和造型會留在這台電腦上。" "这会移除程序。你的玩家档案、牌局和皮肤会留在这台电脑上。"

; Windows opens no running program for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            Abort "$(StillOpen)"
        ${EndIf}
    ${Loop}
!macroend

; Only what a build holds, and only where one is: the user may have chosen a folder with other things in it.
!macro RemoveBuild
    !insertmacro WaitUntilClosed gongzhu.exe
    !insertmacro WaitUntilClosed gongzhu-studio.exe
    !insertmacro WaitUntilClosed gongzhu-console.exe
    ${If} ${FileExists} "$INSTDIR\_internal\gongzhu\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "$INSTDIR\gongzhu.exe"
    Delete "$INSTDIR\gongzhu-studio.exe"
    Delete "$INSTDIR\gongzhu-console.exe"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${OLDEST_WINDOWS_BUILD}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveBuild ; an older version's libraries must not mix with these
    SetOutPath "$INSTDIR"
    File /r "${BUILD}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${GAME_LINK}" "$INSTDIR\gongzhu.exe"
    CreateShortcut "${STUDIO_LINK}" "$INSTDIR\gongzhu-studio.exe"

    WriteRegStr HKCU "${SKIN_SUFFIX}" "" "${SKIN_TYPE}"
    WriteRegStr HKCU "${SKIN_CLASS}" "" "$(SkinName)"
    WriteRegStr HKCU "${SKIN_CLASS}\DefaultIcon" "" "$INSTDIR\gongzhu.exe,0"
    WriteRegStr HKCU "${SKIN_CLASS}\shell" "" open
    WriteRegStr HKCU "${SKIN_CLASS}\shell\open\command" "" '"$INSTDIR\gongzhu.exe" "%1"'
    WriteRegStr HKCU "${SKIN_CLASS}\shell\edit\command" "" '"$INSTDIR\gongzhu-studio.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName "Gong Zhu 拱豬"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\gongzhu.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveBuild
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${GAME_LINK}"
    Delete "${STUDIO_LINK}"

    ReadRegStr $0 HKCU "${SKIN_SUFFIX}" ""
    ${If} $0 == "${SKIN_TYPE}"
        DeleteRegKey HKCU "${SKIN_SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "${SKIN_CLASS}"
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
SectionEnd
