/* A fork server, linked into a program. With BANRYE_SERVE set, it stops the program before any of
 * its own code has run, and lets one copy go on for each case. src/warm.rs has the protocol.
 *
 * It vouches only for a copy that ends quickly, well and in little memory. Any other case is handed
 * back, to be measured in a process of its own. It avoids names that learners define, such as read. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BANRYE_MICROSECONDS = 25000 };
#ifdef __APPLE__
static const long banrye_most_memory = 16L << 20;
#else
static const long banrye_most_memory = 16L << 10;
#endif

static volatile pid_t banrye_copy;

static void banrye_say(const char *line) {
    struct iovec all = {(void *)line, strlen(line)};
    if (writev(1, &all, 1) < 0) _exit(0);
}

static void banrye_end_copy(int number) {
    (void)number;
    if (banrye_copy > 0) kill(banrye_copy, SIGKILL);
}

static void banrye_open(const char *path, int flags, int number) {
    if (dup2(openat(AT_FDCWD, path, flags, 0644), number) < 0) _exit(1);
}

/* Waits for the copy, and says whether it ended in a way that needs no second look. */
static int banrye_ends_well(void) {
    struct itimerval limit = {{0, 0}, {0, BANRYE_MICROSECONDS}}, never = {{0, 0}, {0, 0}};
    struct rusage usage;
    int status = 0;
    setitimer(ITIMER_REAL, &limit, NULL);
    pid_t ended = wait4(banrye_copy, &status, 0, &usage);
    banrye_copy = 0;
    setitimer(ITIMER_REAL, &never, NULL);
    return ended > 0 && status == 0 && usage.ru_maxrss < banrye_most_memory;
}

__attribute__((constructor(101))) static void banrye_serve(void) {
    if (!getenv("BANRYE_SERVE")) return;
    unsetenv("BANRYE_SERVE");
    struct sigaction on_alarm, usual;
    memset(&on_alarm, 0, sizeof on_alarm);
    on_alarm.sa_handler = banrye_end_copy;
    on_alarm.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &on_alarm, &usual);
    banrye_say("ready\n");
    char request[8];
    struct iovec room = {request, sizeof request};
    while (readv(0, &room, 1) > 0) {
        if ((banrye_copy = fork()) == 0) {
            sigaction(SIGALRM, &usual, NULL);
            banrye_open("../input", O_RDONLY, 0);
            banrye_open("../output", O_WRONLY | O_CREAT | O_TRUNC, 1);
            banrye_open("../errors", O_WRONLY | O_CREAT | O_TRUNC, 2);
            return;
        }
        banrye_say(banrye_copy > 0 && banrye_ends_well() ? "exit 0\n" : "alone\n");
    }
    _exit(0);
}
