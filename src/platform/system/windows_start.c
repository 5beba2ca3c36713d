/* Where the program starts on Windows. It gives `main` what it has elsewhere: arguments in UTF-8,
 * and streams that pass bytes unchanged.
 *
 * The .exe is a console program, since only for those does cmd wait and collect an exit code. So
 * Explorer opens a console for it too, which is closed here. */
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "base/phrase.h"
#include "base/system.h"
#include "wide.h"

enum { EXIT_TROUBLE = 2 };

int main(int count, char **arguments);
int wmain(int count, wchar_t **wide_arguments);

static int run(int count, wchar_t **wide_arguments) {
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    int converted = 0;
    for (; arguments && converted < count; converted++) {
        arguments[converted] = wide_to_utf8(wide_arguments[converted]);
        if (!arguments[converted])
            break;
    }
    int status = EXIT_TROUBLE;
    if (converted == count)
        status = main(count, arguments);
    else
        fprintf(stderr, "gridstar: %s\n", say(MSG_NO_MEMORY).in[LANGUAGE_EN]);
    while (converted > 0)
        free(arguments[--converted]);
    free(arguments);
    fflush(NULL);
    return status;
}

/* Whether what goes to standard error has no reader: it leads nowhere, or to a console that was
 * opened for this program alone and would vanish with it. */
static bool started_from_desktop(void) {
    if (!system_is_terminal(stderr))
        return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    DWORD processes[2];
    return GetConsoleProcessList(processes, 2) == 1 && GetConsoleWindow() != NULL;
}

static void show_errors(void) {
    char text[2048];
    if (fseek(stderr, 0, SEEK_SET) != 0)
        return;
    text[fread(text, 1, sizeof text - 1, stderr)] = '\0';
    wchar_t *wide = text[0] ? wide_from_utf8(text) : NULL;
    if (wide)
        MessageBoxW(NULL, wide, L"Gridstar", MB_OK | MB_ICONERROR);
    free(wide);
}

/* Errors, such as that of a bad map dropped on the icon, are kept in a file that goes when it is
 * closed, and shown in a box. */
static int run_from_desktop(int count, wchar_t **wide_arguments) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    bool kept = GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"gs", 0, path) &&
                _wfreopen(path, L"w+bD", stderr);
    FreeConsole();
    int status = run(count, wide_arguments);
    if (kept && status == EXIT_TROUBLE)
        show_errors();
    return status;
}

static int run_in_console(int count, wchar_t **wide_arguments) {
    UINT input_page = GetConsoleCP();
    UINT output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    int status = run(count, wide_arguments);
    SetConsoleCP(input_page);
    SetConsoleOutputCP(output_page);
    return status;
}

int wmain(int count, wchar_t **wide_arguments) {
    /* A console stays in text mode, in which Ctrl+Z ends the input. */
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
        if (_fileno(streams[i]) >= 0 && !system_is_terminal(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    }
    return started_from_desktop() ? run_from_desktop(count, wide_arguments)
                                  : run_in_console(count, wide_arguments);
}
