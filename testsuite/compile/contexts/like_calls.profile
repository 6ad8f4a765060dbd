callsite-profile 1
cold    branches+3>malloc    main+2>branches
notcold branches+5>malloc    main+4>branches
cold    first_twin+2>malloc  main+6>first_twin
notcold second_twin+2>malloc main+8>second_twin
end
