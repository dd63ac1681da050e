/* Goes before a watched C or C++ program. It includes nothing, so that it takes none of the learner's names. */
#ifndef BS_WATCH_H
#define BS_WATCH_H
void bs_note(int probe, const volatile void *value, unsigned long long size);
void bs_enter(int loop);
void bs_turn(int loop);
extern volatile int bs_place;
void bs_go_back(const int *place);
#define BS_CALLED const int bs_caller __attribute__((cleanup(bs_go_back), unused)) = bs_place;

#ifdef __cplusplus
template <class T> T &&bs_value(int probe, T &&value) {
    bs_note(probe, __builtin_addressof(value), sizeof value);
    return static_cast<T &&>(value);
}
#else
#define bs_value(probe, ...) ({ __auto_type bs_v = (__VA_ARGS__); bs_note(probe, &bs_v, sizeof bs_v); bs_v; })
#endif
#endif
