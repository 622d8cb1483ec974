; The per-user installer. scripts/package.sh defines VERSION, STAGE (the folder to install), OUTPUT
; and CONTENTS, a generated file that has a line for each file and each sample.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skene"
!define MENU "$SMPROGRAMS\Skene"
; Two lines for each installed file: its path, and when it was last written. A file whose time has
; changed since is the user's work.
!define LISTING "$INSTDIR\installed.txt"

Name "Skene"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skene"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Skene ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Skene"
VIAddVersionKey FileDescription "Skene installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Copyright (c) The Skene authors"

!define MUI_ICON "skene.ico"
!define MUI_UNICON "skene.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\skene-editor.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "$\"$INSTDIR\projects\lantern$\""
!define MUI_FINISHPAGE_RUN_TEXT "Open the sample project"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var Listing

; Removes the listed files that the user has not changed, and the folders that this empties.
; Programs go whatever their time, which copying the folder may have changed.
!macro RemoveListedFiles
    FileOpen $Listing "${LISTING}" r
    ${Do}
        ClearErrors
        FileReadUTF16LE $Listing $0
        FileReadUTF16LE $Listing $1
        ${If} ${Errors}
            ${Break}
        ${EndIf}
        StrCpy $0 $0 -1
        StrCpy $4 $0 "" -4
        GetFileTime "$INSTDIR\$0" $2 $3
        ${If} $1 == "$2 $3$\n"
        ${OrIf} $4 == ".exe"
        ${OrIf} $4 == ".dll"
            Delete "$INSTDIR\$0"
        ${EndIf}
        ${DoWhile} $0 != ""
            StrCpy $4 $0 1 -1
            StrCpy $0 $0 -1
            ${If} $4 == "\"
                RMDir "$INSTDIR\$0"
            ${EndIf}
        ${Loop}
    ${Loop}
    FileClose $Listing
    Delete "${LISTING}"
    Delete "${MENU}\Skene *.lnk"
!macroend

!macro InstallFile FOLDER NAME
    StrCpy $0 "${NAME}" "" -4
    ${If} $0 == ".exe"
    ${OrIf} $0 == ".dll"
    ${OrIfNot} ${FileExists} "$INSTDIR\${FOLDER}${NAME}"
        SetOutPath "$INSTDIR\${FOLDER}"
        File "${STAGE}/${FOLDER}${NAME}"
        GetFileTime "$INSTDIR\${FOLDER}${NAME}" $2 $3
        FileWriteUTF16LE $Listing "${FOLDER}${NAME}$\n$2 $3$\n"
    ${EndIf}
!macroend

!macro AddSample NAME
    CreateShortcut /NoWorkingDir "${MENU}\Skene sample - ${NAME}.lnk" "$INSTDIR\skene-editor.exe" \
        "$\"$INSTDIR\projects\${NAME}$\""
!macroend

Section
    CreateDirectory "$INSTDIR"
    CreateDirectory "${MENU}"
    !insertmacro RemoveListedFiles
    FileOpen $Listing "${LISTING}" w
    !include "${CONTENTS}"
    FileClose $Listing
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateShortcut /NoWorkingDir "${MENU}\Skene editor.lnk" "$INSTDIR\skene-editor.exe"
    CreateShortcut /NoWorkingDir "${MENU}\Skene manual.lnk" "$INSTDIR\docs"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Skene"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Skene authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\skene-editor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString "$\"$INSTDIR\uninstall.exe$\""
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString "$\"$INSTDIR\uninstall.exe$\" /S"
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveListedFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir "${MENU}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
