callsite-profile 1
cold    fill+2:25 main+3>fill
notcold fill+2:25 main+7>fill
end
