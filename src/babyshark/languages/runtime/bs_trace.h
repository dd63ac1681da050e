/* Goes before a traced C or C++ program. It includes nothing, so that it takes none of the learner's names. */
#ifndef BS_TRACE_H
#define BS_TRACE_H
void bs_note(int probe, const volatile void *value, unsigned long long size, int type_class);
void bs_loop(int probe);
int bs_edit(void);
extern volatile int bs_line;
void bs_go_back(const int *line);
#define BS_CALLED const int bs_caller __attribute__((cleanup(bs_go_back), unused)) = bs_line

#ifdef __cplusplus
/* A variable comes back as itself, and a temporary by value, so that no reference is left dangling. */
template <class T> T bs_value(int probe, T &&value) {
    bs_note(probe, &reinterpret_cast<const volatile char &>(value), sizeof value, __builtin_classify_type(value));
    return static_cast<T &&>(value);
}
#else
#define bs_value(probe, ...) \
    ({ __auto_type bs_v = (__VA_ARGS__); bs_note(probe, &bs_v, sizeof bs_v, __builtin_classify_type(bs_v)); bs_v; })
#endif
#endif
