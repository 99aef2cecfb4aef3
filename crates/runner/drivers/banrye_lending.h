/* The fork server's quicker way, for Linux and a program with little static memory.
 *
 * Most of a fork's time goes into page tables, and into faults as the copy writes. So the server lends
 * its own memory to each case, with vfork, and then puts every writable byte back from a snapshot. The
 * case is still a process, with its own descriptors, signals and exit status. After one that ends badly
 * or leaves the address space changed, the server goes back to forking. */
#if defined(__linux__) && defined(__GLIBC__)
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>

/* With more memory, putting it back is slower than a fork. */
enum { BANRYE_MOST_BYTES = 1 << 20, BANRYE_MOST_REGIONS = 16 };

/* It lies apart from the program's memory, as it must outlast a case. */
struct banrye_lender {
    char stack[32 << 10];
    ucontext_t program, server;
    int is_case, statm;
    long heap_end, pages;
    size_t count;
    struct iovec regions[BANRYE_MOST_REGIONS];
    char snapshot[BANRYE_MOST_BYTES];
};

static struct banrye_lender *banrye_lender;

/* Reads a short file of the kernel's from its start. */
static size_t banrye_read_state(int file, char *text, size_t size) {
    size_t length = 0;
    for (ssize_t more; (more = pread(file, text + length, size - 1 - length, (off_t)length)) > 0;) length += (size_t)more;
    text[length] = '\0';
    return length;
}

static long banrye_pages(int statm) {
    char text[24];
    return banrye_read_state(statm, text, sizeof text) ? strtol(text, NULL, 10) : -1;
}

/* Lists the writable regions, and says whether the snapshot has room for them. */
static int banrye_find_regions(char *maps, struct banrye_lender *lender) {
    size_t bytes = 0;
    for (char *line = maps, *next; (next = strchr(line, '\n')) != NULL; line = next + 1) {
        size_t start = strtoul(line, &line, 16), length = strtoul(line + 1, &line, 16) - start;
        if (line[2] != 'w') continue;
        if (lender->count == BANRYE_MOST_REGIONS || (bytes += length) > BANRYE_MOST_BYTES) return 0;
        struct iovec region = {(void *)start, length};
        lender->regions[lender->count++] = region;
    }
    return bytes > 0;
}

static void banrye_copy_regions(struct banrye_lender *lender, int is_back) {
    char *kept = lender->snapshot;
    for (struct iovec *region = lender->regions; region < lender->regions + lender->count; region++) {
        memcpy(is_back ? region->iov_base : kept, is_back ? kept : region->iov_base, region->iov_len);
        kept += region->iov_len;
    }
}

/* Turns the borrower into the case. The server is suspended, so the case carries its own time limit. */
static void banrye_start_case(struct banrye_lender *lender) {
    struct itimerspec limit = {{0, 0}, {0, BANRYE_MICROSECONDS * 1000L}};
    struct sigevent end;
    int timer;
    memset(&end, 0, sizeof end);
    end.sigev_notify = SIGEV_SIGNAL;
    end.sigev_signo = SIGKILL;
    if (syscall(SYS_timer_create, CLOCK_MONOTONIC, &end, &timer) < 0) _exit(1);
    if (syscall(SYS_timer_settime, timer, 0, &limit, NULL) < 0) _exit(1);
    banrye_open_streams();
    lender->is_case = 1;
    setcontext(&lender->program);
}

/* Runs on the lender's stack, since a case overwrites the program's. */
static void banrye_lend_to_each(void) {
    struct banrye_lender *lender = banrye_lender;
    banrye_copy_regions(lender, 0);
    do {
        banrye_await_case();
        pid_t borrower = vfork();
        if (borrower == 0) banrye_start_case(lender);
        int is_vouched = banrye_ends_well(borrower);
        syscall(SYS_brk, lender->heap_end);
        banrye_copy_regions(lender, 1);
        lender->is_case = 0;
        banrye_say(is_vouched ? "exit 0\n" : "alone\n");
        if (!is_vouched) return;
    } while (banrye_pages(lender->statm) == lender->pages);
}

/* Returns 1 in each case, and 0 in the server once it is to fork instead. */
static int banrye_lend(void) {
    char maps[8 << 10];
    int file = openat(AT_FDCWD, "/proc/self/maps", O_RDONLY);
    size_t length = banrye_read_state(file, maps, sizeof maps);
    syscall(SYS_close, file);
    void *memory = mmap(NULL, sizeof *banrye_lender, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED || length + 1 == sizeof maps) return 0;
    struct banrye_lender *volatile lender = banrye_lender = (struct banrye_lender *)memory;
    lender->statm = openat(AT_FDCWD, "/proc/self/statm", O_RDONLY);
    lender->heap_end = syscall(SYS_brk, 0);
    lender->pages = banrye_pages(lender->statm);
    if (lender->pages > 0 && banrye_find_regions(maps, lender) && getcontext(&lender->server) == 0) {
        lender->server.uc_stack.ss_sp = lender->stack;
        lender->server.uc_stack.ss_size = sizeof lender->stack;
        lender->server.uc_link = &lender->program;
        makecontext(&lender->server, banrye_lend_to_each, 0);
        swapcontext(&lender->program, &lender->server);
        if (lender->is_case) return 1;
    }
    munmap(lender, sizeof *lender);
    return 0;
}
#else
static int banrye_lend(void) { return 0; }
#endif
