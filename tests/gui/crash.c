/* Crashes the program that shows a window of the title given, by starting a thread at no address.
 */
#include <windows.h>

int wmain(int count, wchar_t **words)
{
    DWORD id = 0;
    if (count != 2 || !GetWindowThreadProcessId(FindWindowW(NULL, words[1]), &id))
        return 1;
    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
    return !CreateRemoteThread(process, NULL, 0, (LPTHREAD_START_ROUTINE)16, NULL, 0, NULL);
}
