/* Takes the place of comdlg32.dll beside a copy of the editor that is sent random input. Every file
 * dialog is then cancelled before it shows, and the editor can start no program and open no socket.
 * The editor itself is the one that ships. */
#include "tests/gui/seal/census.h"

#include <objbase.h>
#include <shobjidl.h>
#include <string.h>
#include <windows.h>

__declspec(dllexport) BOOL WINAPI GetOpenFileNameW(void *request)
{
    (void)request;
    return FALSE;
}

__declspec(dllexport) BOOL WINAPI GetSaveFileNameW(void *request)
{
    return GetOpenFileNameW(request);
}

/* On x64 the caller clears the arguments away, so these stand in for a function of any type. */
static INT_PTR give_zero(void)
{
    SetLastError(ERROR_ACCESS_DENIED);
    return 0;
}

static INT_PTR give_minus_one(void)
{
    return give_zero() - 1;
}

static HRESULT WINAPI create_no_dialog(REFCLSID class, IUnknown *outer, DWORD context, REFIID type,
                                       void **made)
{
    return IsEqualCLSID(class, &CLSID_FileOpenDialog) || IsEqualCLSID(class, &CLSID_FileSaveDialog)
               ? E_ACCESSDENIED
               : CoCreateInstance(class, outer, context, type, made);
}

typedef void AnyFunction(void);

static const struct {
    const char *prefix;
    AnyFunction *replacement;
} refusals[] = {
    {"CoCreateInstance", (AnyFunction *)create_no_dialog},
    {"CreateProcess", (AnyFunction *)give_zero},
    {"ShellExecute", (AnyFunction *)give_zero},
    {"gethostbyname", (AnyFunction *)give_zero},
    {"getaddrinfo", (AnyFunction *)give_minus_one},
    {"GetAddrInfo", (AnyFunction *)give_minus_one},
    {"socket", (AnyFunction *)give_minus_one},
    {"WSASocket", (AnyFunction *)give_minus_one},
};

static BOOL replace_if_refused(const char *name, IMAGE_THUNK_DATA *slot)
{
    for (size_t i = 0; i < ARRAYSIZE(refusals); i++) {
        DWORD old;
        if (strncmp(name, refusals[i].prefix, strlen(refusals[i].prefix)) != 0)
            continue;
        if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &old))
            return FALSE;
        slot->u1.Function = (ULONG_PTR)refusals[i].replacement;
    }
    return TRUE;
}

static BOOL replace_imports(char *program)
{
    const IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const IMAGE_IMPORT_DESCRIPTOR *library = (void *)(program + table); library->Name;
         library++) {
        const IMAGE_THUNK_DATA *names = (void *)(program + library->OriginalFirstThunk);
        IMAGE_THUNK_DATA *slots = (void *)(program + library->FirstThunk);
        for (size_t i = 0; names[i].u1.AddressOfData; i++) {
            if (IMAGE_SNAP_BY_ORDINAL(names[i].u1.Ordinal))
                continue;
            const IMAGE_IMPORT_BY_NAME *import = (void *)(program + names[i].u1.AddressOfData);
            if (!replace_if_refused((const char *)import->Name, &slots[i]))
                return FALSE;
        }
    }
    return TRUE;
}

/* If this fails, the editor does not start. */
BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved)
{
    (void)reserved;
    return reason != DLL_PROCESS_ATTACH ||
           (replace_imports((char *)GetModuleHandleW(NULL)) && census_start(library));
}
