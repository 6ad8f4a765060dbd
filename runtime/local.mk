include_HEADERS = runtime/callsite.h
EXTRA_DIST += runtime/abi.h runtime/raw_format.h
