/* MinGW frees a thread's `thread_local` variables before it destroys them (GCC bug 80816), so a program crashes or
 * hangs once a thread of Qt3D's has ended. Linked into Qt, this leaves those few small variables undestroyed. */
int __cxa_thread_atexit(void (*destructor)(void*), void* object, void* library) { /* NOLINT: the ABI names it */
    (void)destructor, (void)object, (void)library;
    return 0;
}
