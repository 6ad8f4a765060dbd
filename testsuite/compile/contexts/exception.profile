callsite-profile 1
cold    fill+2>__cxa_demangle main+3>fill
notcold fill+2>__cxa_demangle main+7>fill
end
