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

static void banrye_await_case(void) {
    char request[8];
    struct iovec room = {request, sizeof request};
    if (readv(0, &room, 1) <= 0) _exit(0);
}

static void banrye_open(const char *path, int flags, int number) {
    if (dup2(openat(AT_FDCWD, path, flags, 0644), number) < 0) _exit(1);
}

static void banrye_open_streams(void) {
    banrye_open("../input", O_RDONLY, 0);
    banrye_open("../output", O_WRONLY | O_CREAT, 1);
    banrye_open("../errors", O_WRONLY | O_CREAT, 2);
}

/* Waits for a copy, and says whether it ended in a way that needs no second look. */
static int banrye_ends_well(pid_t copy) {
    struct rusage usage;
    int status = 0;
    return copy > 0 && wait4(copy, &status, 0, &usage) > 0 && status == 0 && usage.ru_maxrss < banrye_most_memory;
}

#include "banrye_lending.h"

static void banrye_end_copy(int number) {
    (void)number;
    if (banrye_copy > 0) kill(banrye_copy, SIGKILL);
}

__attribute__((constructor(101))) static void banrye_serve(void) {
    if (!getenv("BANRYE_SERVE")) return;
    unsetenv("BANRYE_SERVE");
    banrye_say("ready\n");
    if (banrye_lend()) return;

    struct itimerval limit = {{0, 0}, {0, BANRYE_MICROSECONDS}}, never = {{0, 0}, {0, 0}};
    struct sigaction on_alarm, usual;
    memset(&on_alarm, 0, sizeof on_alarm);
    on_alarm.sa_handler = banrye_end_copy;
    on_alarm.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &on_alarm, &usual);
    for (;;) {
        banrye_await_case();
        if ((banrye_copy = fork()) == 0) break;
        setitimer(ITIMER_REAL, &limit, NULL);
        int is_vouched = banrye_ends_well(banrye_copy);
        banrye_copy = 0;
        setitimer(ITIMER_REAL, &never, NULL);
        banrye_say(is_vouched ? "exit 0\n" : "alone\n");
    }
    sigaction(SIGALRM, &usual, NULL);
    banrye_open_streams();
}
