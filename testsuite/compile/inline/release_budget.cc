// requires: x86_64
// remark-count: 2 inlined sized delete for 8 bytes
// remark-count: 1 the function has enough of that size
void release(long *first, long *second, long *third)
{
    delete first;
    delete second;
    delete third;
}
