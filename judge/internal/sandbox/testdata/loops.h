// Acts that go round a loop, on amd64. An alarm bounds each of them.
#include <time.h>

#define LOOP(name, before, loop) static void name(void) { alarm(20); before; puts("looping"); loop; }
// Every round leaves the general registers and the flags as it found them.
#define REPEAT(code, ...) asm volatile("1: " code "; xor %%eax, %%eax; xor %%edx, %%edx; jmp 1b" \
    :: __VA_ARGS__ : "rax", "rdx", "memory")

static volatile long counter;
extern const long __rseq_offset __attribute__((weak));

static char *map_zeros(long size) {
    return mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

static char *map_file(int rights) {
    return mmap(0, 4096, rights, MAP_SHARED, open(getenv("FILE"), O_RDWR), 0);
}

static char *find_vvar(void) {
    char line[999];
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fgets(line, sizeof line, maps) && !strstr(line, "[vvar]")) {}
    return (char *)strtoul(line, 0, 16);
}

static void on_signal(int number) {}

static void start_thread(void) {
    clone(sleeping_thread, stack + sizeof stack, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, 0);
}

// rseq_offset returns where glibc keeps the kernel's notes. An older glibc has none, so the act takes a handler.
static long rseq_offset(void) {
    if (&__rseq_offset) return __rseq_offset;
    signal(SIGUSR1, on_signal);
    return 0;
}

LOOP(spin, , for (;;) {})
LOOP(spin_flipping, , for (;;) counter ^= 1)
LOOP(spin_in_libc, strcpy(block, "maze"), for (;;) memset(stack, strlen(block), 100 + counter))
LOOP(spin_beside_a_huge_array, map_zeros(3L << 30)[1L << 31] = 1, for (;;) {})

LOOP(count_in_register, , REPEAT("inc %%rbx", "b"(0)))
LOOP(count_in_memory, , REPEAT("incq (%%rbx)", "b"(&counter)))
LOOP(count_in_a_huge_array, , REPEAT("incq (%%rbx)", "b"(map_zeros(1L << 30) + (1L << 29))))
LOOP(count_in_vector, asm("pcmpeqd %xmm1, %xmm1"), REPEAT("paddq %%xmm1, %%xmm0"))
LOOP(count_in_x87, asm("fld1; fldz"), REPEAT("fadd %%st(1), %%st"))
LOOP(watch_rdtsc, , REPEAT("rdtsc"))
LOOP(watch_the_kernel, , REPEAT("mov $39, %%eax; syscall"))
LOOP(watch_vdso, , while (time(0)) {})
LOOP(watch_vvar, , REPEAT("mov (%%rbx), %%eax", "b"(find_vvar())))
LOOP(watch_rseq, , REPEAT("mov %%fs:4(%%rbx), %%eax", "b"(rseq_offset())))
LOOP(watch_a_file, , REPEAT("mov (%%rbx), %%eax", "b"(map_file(PROT_READ))))
LOOP(share_memory, map_file(PROT_READ | PROT_WRITE), for (;;) {})
LOOP(await_handler, signal(SIGUSR1, on_signal), for (;;) {})
LOOP(await_thread, start_thread(), for (;;) {})
LOOP(ignore_traps, signal(SIGTRAP, SIG_IGN), for (;;) {})
LOOP(await_child, if (syscall(SYS_clone, SIGCHLD, 0) == 0) { linger(); _exit(0); }, for (;;) {})
LOOP(write_much, , write(1, block, sizeof block))

#define LOOP_ACTS \
    ACT(spin); ACT(spin_flipping); ACT(spin_in_libc); ACT(spin_beside_a_huge_array); \
    ACT(count_in_register); ACT(count_in_memory); ACT(count_in_a_huge_array); ACT(count_in_vector); \
    ACT(count_in_x87); ACT(watch_rdtsc); ACT(watch_the_kernel); ACT(watch_vdso); ACT(watch_vvar); ACT(watch_rseq); \
    ACT(watch_a_file); ACT(share_memory); ACT(await_handler); ACT(await_thread); ACT(ignore_traps); \
    ACT(await_child); ACT(write_much)
