/* `bench_peak COMMAND...` runs a command, sends its output to standard error, prints the most bytes
 * that it had in memory at once, and exits as it did. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { RSS_UNIT = 1 };
#else
enum { RSS_UNIT = 1024 };
#endif

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: bench_peak COMMAND...\n", stderr);
        return 2;
    }
    pid_t child = fork();
    if (child == 0) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(argv[1], argv + 1);
        perror(argv[1]);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0) {
        perror("bench_peak");
        return 2;
    }
    printf("%lld\n", (long long)usage.ru_maxrss * RSS_UNIT);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 2;
}
