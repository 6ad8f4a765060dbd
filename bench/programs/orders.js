// Parse a stream of orders, keep a ledger for each customer and render an invoice for each.
function next(limit) {
    state = (state * 16807) % 2147483647;
    return state % limit;
}
function makeOrder(id) {
    var lines = [];
    for (var n = 1 + next(4); n > 0; n--)
        lines.push({product: "product-number-" + next(5000), count: 1 + next(9), price: next(900)});
    return JSON.stringify({id: id, customer: "customer-" + next(SIZE >> 2), lines: lines});
}
function invoice(order) {
    return order.lines.map(function (line) {
        return [line.product.toUpperCase(), line.count, line.count * line.price].join(" | ");
    }).join("\n");
}
var ledgers = {}, sum = 0;
for (var id = 0; id < SIZE; id++) {
    var order = JSON.parse(makeOrder(id));
    (ledgers[order.customer] = ledgers[order.customer] || []).push(order);
    sum += invoice(order).length;
}
print(Object.keys(ledgers).length, sum);
