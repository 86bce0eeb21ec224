/* JUMPMAZE_AT(array, index) is the index, reported if the array is a real one and too short.
   This is C89 and C++98, and includes nothing, so that no name clashes with the program's. */
#ifdef __cplusplus
extern "C" long long jumpmaze_index(long long, long long, const char *, int);

template <class T, __SIZE_TYPE__ N, class I>
I jumpmaze_at(T (*)[N], I index, const char *file, int line) {
    jumpmaze_index(index, N, file, line);
    return index;
}

template <class I>
I jumpmaze_at(const volatile void *, I index, const char *, int) {
    return index;
}

#define JUMPMAZE_AT(array, index) jumpmaze_at((__typeof__(array) *)0, index, __FILE__, __LINE__)
#else
long long jumpmaze_index(long long, long long, const char *, int);

#define JUMPMAZE_LENGTH(array) \
    (__builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0])) \
         ? 0 : sizeof(array) / sizeof((array)[0]))
#define JUMPMAZE_AT(array, index) jumpmaze_index(index, JUMPMAZE_LENGTH(array), __FILE__, __LINE__)
#endif
