/* Holds an SQLite database of orders in memory, and totals them by the customers' regions, a dozen
 * times. Each report scans the orders, and looks each customer up in a small table.
 *
 * usage: sqlite_scan ORDERS */
#include <sqlite3.h>

#include "probe.h"

enum { REPORTS = 12, BYTES_PER_ORDER = 140, BYTES_PER_CUSTOMER = 32 };

static int print_row(void *unused, int count, char **values, char **names)
{
    (void)unused;
    (void)names;
    for (int i = 0; i < count; i++)
        printf("%s%c", values[i], i + 1 < count ? ' ' : '\n');
    return 0;
}

/* The text has one place for a number. */
static void execute(sqlite3 *database, const char *text, long number)
{
    char *statement = sqlite3_mprintf(text, number);
    require(sqlite3_exec(database, statement, print_row, NULL, NULL) == SQLITE_OK, statement);
    sqlite3_free(statement);
}

#define NUMBERS "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %ld) "

int main(int argc, char **argv)
{
    const long orders = work_argument(argc, argv), room = orders * BYTES_PER_ORDER;
    const long customers = sysconf(_SC_LEVEL2_CACHE_SIZE) / 2 / BYTES_PER_CUSTOMER;
    unsigned char *image = malloc(room);
    sqlite3 *database;
    require(customers > 0 && image && sqlite3_open(":memory:", &database) == SQLITE_OK &&
                sqlite3_deserialize(database, "main", image, 0, room, 0) == SQLITE_OK,
            "opening the database");
    execute(database, "PRAGMA mmap_size = %ld; PRAGMA temp_store = MEMORY", room);
    execute(database,
            "CREATE TEMP TABLE customers(id INTEGER PRIMARY KEY, region, name);" NUMBERS
            "INSERT INTO customers SELECT i, i * 7 %% 20, printf('customer %%11d', i) FROM n",
            customers);
    execute(database,
            "CREATE TABLE orders(customer, amount, note);" NUMBERS "INSERT INTO orders "
            "SELECT i * 2654435761 %% 4294967291 %% (SELECT max(id) FROM customers) + 1, "
            "i %% 1000, printf('%%110d', i) FROM n",
            orders);
    for (long report = 0; report < REPORTS; report++)
        execute(database,
                "SELECT count(*), sum(amount) FROM orders CROSS JOIN customers ON id = customer "
                "WHERE region = %ld",
                report);
    sqlite3_close(database);
    free(image);
}
