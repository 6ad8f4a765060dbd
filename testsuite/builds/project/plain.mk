CFLAGS = -O2 -fPIC -MD -Wall -Wextra -Werror
CXXFLAGS = $(CFLAGS)

all: notes count

libnote.so: note.o
	$(CC) -shared -Wl,--no-undefined -o $@ $^
notes: main.o libnote.so
	$(CC) -Wl,--as-needed -Wl,-rpath,'$$ORIGIN' -o $@ main.o -L. -lnote
count: count.o
	$(CXX) -o $@ $^
clean:
	rm -f *.o *.d libnote.so notes count
-include note.d
