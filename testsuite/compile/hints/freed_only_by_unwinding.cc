// remark: rewrote new .*, hint constant-size$
struct widget {
    widget();
    long field;
};

void make(widget **place)
{
    *place = new widget;
}
