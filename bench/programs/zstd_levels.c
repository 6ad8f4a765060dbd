/* Holds a file in memory, and finds how small each of zstd's fast levels makes it. The compressor's
 * hash tables are hot, and the file streams past them once for each level. */
#include <sys/stat.h>
#include <zstd.h>

#include "probe.h"

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    struct stat status;
    require(file && fstat(fileno(file), &status) == 0, "usage: zstd_levels FILE");
    const size_t size = status.st_size, room = ZSTD_compressBound(size);
    char *text = malloc(size);
    char *packed = malloc(room);
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    require(text && packed && compressor && fread(text, 1, size, file) == size, "reading the file");
    for (int level = -12; level <= 4; level++) {
        const size_t length = ZSTD_compressCCtx(compressor, packed, room, text, size, level);
        require(!ZSTD_isError(length), "compressing");
        printf("level %d: %zu\n", level, length);
    }
    ZSTD_freeCCtx(compressor);
    free(packed);
    free(text);
    return fclose(file);
}
