"""What Windows shows of a program under Properties, in Task Manager and in its firewall's question."""

from PyInstaller.utils.win32 import versioninfo as details

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_details(program: str, description: str, version: str) -> details.VSVersionInfo:
    numbers = (*map(int, version.split(".")), 0)
    texts = {
        "FileDescription": description,
        "FileVersion": version,
        "InternalName": program,
        "LegalCopyright": "The Gong Zhu authors, under the MIT licence",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Gong Zhu 拱豬",
        "ProductVersion": version,
    }
    table = details.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [details.StringStruct(*each) for each in texts.items()]
    )
    languages = details.VarFileInfo([details.VarStruct("Translation", [_ENGLISH, _UNICODE])])
    return details.VSVersionInfo(details.FixedFileInfo(numbers, numbers), [details.StringFileInfo([table]), languages])
