; Inno Setup's script. build.py defines Version and Build.

[Setup]
AppId=org.gongzhu.game
AppName=Gong Zhu
AppVersion={#Version}
DefaultDirName={autopf}\Gong Zhu
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
UninstallDisplayIcon={app}\gongzhu.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An older version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Build}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Gong Zhu 拱豬"; Filename: "{app}\gongzhu.exe"
Name: "{autoprograms}\Gong Zhu Studio"; Filename: "{app}\gongzhu-studio.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.gzskin"; ValueType: string; ValueData: "GongZhu.Skin"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\GongZhu.Skin"; ValueType: string; ValueData: "Gong Zhu skin"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\GongZhu.Skin\DefaultIcon"; ValueType: string; ValueData: "{app}\gongzhu.exe,0"
Root: HKA; Subkey: "Software\Classes\GongZhu.Skin\shell\open\command"; ValueType: string; ValueData: """{app}\gongzhu.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\GongZhu.Skin\shell\edit\command"; ValueType: string; ValueData: """{app}\gongzhu-studio.exe"" ""%1"""

[Run]
Filename: "{app}\gongzhu.exe"; Description: "{cm:LaunchProgram,Gong Zhu}"; Flags: postinstall nowait skipifsilent
