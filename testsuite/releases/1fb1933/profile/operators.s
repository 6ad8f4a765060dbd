	.file	"operators.cc"
	.text
	.p2align 4
	.type	_ZN12_GLOBAL__N_112delete_arrayEPv, @function
_ZN12_GLOBAL__N_112delete_arrayEPv:
.LFB29:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L1
	jmp	*_ZdaPv@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L1:
	ret
	.cfi_endproc
.LFE29:
	.size	_ZN12_GLOBAL__N_112delete_arrayEPv, .-_ZN12_GLOBAL__N_112delete_arrayEPv
	.section	.text.unlikely,"ax",@progbits
.LCOLDB0:
	.text
.LHOTB0:
	.p2align 4
	.type	_ZN12_GLOBAL__N_14makeEb, @function
_ZN12_GLOBAL__N_14makeEb:
.LFB30:
	.cfi_startproc
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset 6, -16
	pushq	%rbx
	.cfi_def_cfa_offset 24
	.cfi_offset 3, -24
	subq	$8, %rsp
	.cfi_def_cfa_offset 32
	testb	%dil, %dil
	jne	.L21
	movq	.Lcallsite_slot0(%rip), %rax
	testq	%rax, %rax
	jns	.L8
	movq	%fs:-8(%rax), %rdx
	addq	%rdx, %rax
	movq	%fs:24(%rax), %rdx
	testq	%rdx, %rdx
	je	.L8
	movq	(%rdx), %rcx
	movq	%rcx, %fs:24(%rax)
	prefetcht0	(%rcx)
.L4:
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 24
	movq	%rdx, %rax
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L8:
	.cfi_restore_state
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L10
	movl	$1056256, %edx
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$48, %edi
	leaq	.Lcallsite_slot0(%rip), %rsi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdx
	testq	%rax, %rax
	jne	.L4
.L10:
	addq	$8, %rsp
	.cfi_def_cfa_offset 24
	movl	$48, %edi
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmp	*_Znwm@GOTPCREL(%rip)
	.cfi_endproc
	.section	.text.unlikely
	.cfi_startproc
	.type	_ZN12_GLOBAL__N_14makeEb.cold, @function
_ZN12_GLOBAL__N_14makeEb.cold:
.LFSB30:
.L21:
	.cfi_def_cfa_offset 32
	.cfi_offset 3, -24
	.cfi_offset 6, -16
	cmpq	$0, callsite_context_enter@GOTPCREL(%rip)
	je	.L11
	movl	$128, %edi
	call	*callsite_context_enter@GOTPCREL(%rip)
	movq	%rax, %rbx
.L6:
	movl	$4, %edi
	call	__cxa_allocate_exception@PLT
	movq	%rax, %rbp
	cmpq	$-1, %rbx
	jne	.L23
.L7:
	movl	$1, 0(%rbp)
	xorl	%edx, %edx
	leaq	_ZTIi(%rip), %rsi
	movq	%rbp, %rdi
	call	__cxa_throw@PLT
.L11:
	orq	$-1, %rbx
	jmp	.L6
.L23:
	movq	%rbx, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
	jmp	.L7
	.cfi_endproc
.LFE30:
	.text
	.size	_ZN12_GLOBAL__N_14makeEb, .-_ZN12_GLOBAL__N_14makeEb
	.section	.text.unlikely
	.size	_ZN12_GLOBAL__N_14makeEb.cold, .-_ZN12_GLOBAL__N_14makeEb.cold
.LCOLDE0:
	.text
.LHOTE0:
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC1:
	.string	"idle-new"
.LC2:
	.string	"idle-array"
.LC3:
	.string	"idle-aligned"
.LC4:
	.string	"idle-made"
.LC5:
	.string	"busy-made"
	.section	.text.unlikely
.LCOLDB6:
	.text
.LHOTB6:
	.p2align 4
	.type	_ZN12_GLOBAL__N_18allocateEm, @function
_ZN12_GLOBAL__N_18allocateEm:
.LFB31:
	.cfi_startproc
	.cfi_personality 0x9b,DW.ref.__gxx_personality_v0
	.cfi_lsda 0x1b,.LLSDA31
	movq	.Lcallsite_slot6(%rip), %rax
	pushq	%r14
	.cfi_def_cfa_offset 16
	.cfi_offset 14, -16
	pushq	%r13
	.cfi_def_cfa_offset 24
	.cfi_offset 13, -24
	pushq	%r12
	.cfi_def_cfa_offset 32
	.cfi_offset 12, -32
	pushq	%rbp
	.cfi_def_cfa_offset 40
	.cfi_offset 6, -40
	pushq	%rbx
	.cfi_def_cfa_offset 48
	.cfi_offset 3, -48
	movq	%rdi, %rbx
	testq	%rax, %rax
	jns	.L25
	movq	%fs:(%rax), %rbp
	testq	%rbp, %rbp
	je	.L25
	movq	0(%rbp), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L26:
	movl	$48, %esi
	movq	%rbp, %rdi
.LEHB0:
	call	scribble@PLT
	movq	.Lcallsite_slot5(%rip), %rax
	testq	%rax, %rax
	jns	.L28
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L28
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L29:
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv(%rip), %r12
	movl	$48, %edx
	leaq	.LC1(%rip), %rdi
	movq	%r12, %rcx
	call	keep@PLT
	movq	.Lcallsite_slot4(%rip), %rax
	testq	%rax, %rax
	jns	.L31
	movq	%fs:(%rax), %rcx
	movq	%rbp, %rdx
	xorq	%rcx, %rdx
	subq	$1, %rdx
	cmpq	$32767, %rdx
	jnb	.L32
	movq	%rcx, 0(%rbp)
	movq	%rbp, %fs:(%rax)
.L33:
	cmpq	$512, %rbx
	ja	.L34
	movq	.Lcallsite_slot3(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L34
	leaq	15(%rbx), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L34
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L35:
	leaq	_ZN12_GLOBAL__N_112delete_arrayEPv(%rip), %rcx
	movq	%rbx, %rdx
	leaq	.LC2(%rip), %rdi
	call	keep@PLT
	cmpq	$0, aligned_alloc_with_data@GOTPCREL(%rip)
	je	.L37
	movl	$128, %edi
	movq	_ZnwmSt11align_val_t@GOTPCREL(%rip), %r8
	movl	$1051649, %ecx
	leaq	.Lcallsite_slot2(%rip), %rdx
	movl	$128, %esi
	call	*aligned_alloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L37
.L38:
	movl	$128, %esi
	xorl	%r13d, %r13d
	call	aligned@PLT
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv(%rip), %rcx
	movl	$128, %edx
	leaq	.LC3(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
.LEHE0:
	testb	$3, %bl
	sete	%r13b
	cmpq	$0, callsite_context_enter@GOTPCREL(%rip)
	je	.L51
	movl	$1, %edi
	call	*callsite_context_enter@GOTPCREL(%rip)
	movq	%rax, %rbp
.L39:
	movl	%r13d, %edi
.LEHB1:
	call	_ZN12_GLOBAL__N_14makeEb
.LEHE1:
	movq	%rax, %r13
	cmpq	$-1, %rbp
	je	.L40
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L40:
	movq	%r12, %rcx
	movl	$48, %edx
	movq	%r13, %rsi
	leaq	.LC4(%rip), %rdi
.LEHB2:
	call	keep@PLT
.LEHE2:
.L50:
	cmpq	$0, callsite_wrapper_enter@GOTPCREL(%rip)
	je	.L52
	movl	$983806, %esi
	leaq	.Lcallsite_slot1(%rip), %rdi
	call	*callsite_wrapper_enter@GOTPCREL(%rip)
	movq	%rax, %rbp
.L41:
	xorl	%edi, %edi
.LEHB3:
	call	_ZN12_GLOBAL__N_14makeEb
.LEHE3:
	movq	%rax, %r13
	cmpq	$-1, %rbp
	je	.L45
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L45:
	movq	%r12, %rcx
	movq	%r13, %rsi
	movl	$48, %edx
	leaq	.LC5(%rip), %rdi
.LEHB4:
	call	keep@PLT
	movq	%rbx, %rdi
	popq	%rbx
	.cfi_remember_state
	.cfi_def_cfa_offset 40
	popq	%rbp
	.cfi_def_cfa_offset 32
	popq	%r12
	.cfi_def_cfa_offset 24
	popq	%r13
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	jmp	library_keep@PLT
	.p2align 4,,10
	.p2align 3
.L37:
	.cfi_restore_state
	movl	$128, %edi
	movl	$128, %esi
	call	*_ZnwmSt11align_val_t@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L38
	.p2align 4,,10
	.p2align 3
.L52:
	movq	$-1, %rbp
	jmp	.L41
	.p2align 4,,10
	.p2align 3
.L51:
	movq	$-1, %rbp
	jmp	.L39
	.p2align 4,,10
	.p2align 3
.L34:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L36
	leaq	.Lcallsite_slot3(%rip), %rsi
	movq	_ZnamRKSt9nothrow_t@GOTPCREL(%rip), %rcx
	movl	$1115137, %edx
	movq	%rbx, %rdi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L35
	.p2align 4,,10
	.p2align 3
.L36:
	leaq	_ZSt7nothrow(%rip), %rsi
	movq	%rbx, %rdi
	call	*_ZnamRKSt9nothrow_t@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L35
	.p2align 4,,10
	.p2align 3
.L25:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L27
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$3456, %edx
	movl	$48, %edi
	leaq	.Lcallsite_slot6(%rip), %rsi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rbp
	testq	%rax, %rax
	jne	.L26
.L27:
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
	movq	%rax, %rbp
	jmp	.L26
	.p2align 4,,10
	.p2align 3
.L31:
	jne	.L32
	cmpq	$0, callsite_bind_release@GOTPCREL(%rip)
	je	.L32
	movq	_ZdlPvm@GOTPCREL(%rip), %rdx
	movl	$48, %esi
	leaq	.Lcallsite_slot4(%rip), %rdi
	call	*callsite_bind_release@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L32:
	movl	$48, %esi
	movq	%rbp, %rdi
	call	*_ZdlPvm@GOTPCREL(%rip)
	jmp	.L33
	.p2align 4,,10
	.p2align 3
.L28:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L30
	leaq	.Lcallsite_slot5(%rip), %rsi
	movl	$986113, %edx
	movl	$48, %edi
	movq	_Znwm@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L29
.L30:
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
.LEHE4:
	movq	%rax, %rsi
	jmp	.L29
.L55:
	movq	%rax, %rbx
	jmp	.L43
.L53:
	movq	%rax, %r13
	movq	%rdx, %r14
	jmp	.L48
.L54:
	movq	%rax, %r13
	movq	%rdx, %r14
	jmp	.L46
	.globl	__gxx_personality_v0
	.section	.gcc_except_table,"a",@progbits
	.align 4
.LLSDA31:
	.byte	0xff
	.byte	0x9b
	.uleb128 .LLSDATT31-.LLSDATTD31
.LLSDATTD31:
	.byte	0x1
	.uleb128 .LLSDACSE31-.LLSDACSB31
.LLSDACSB31:
	.uleb128 .LEHB0-.LFB31
	.uleb128 .LEHE0-.LEHB0
	.uleb128 0
	.uleb128 0
	.uleb128 .LEHB1-.LFB31
	.uleb128 .LEHE1-.LEHB1
	.uleb128 .L54-.LFB31
	.uleb128 0x3
	.uleb128 .LEHB2-.LFB31
	.uleb128 .LEHE2-.LEHB2
	.uleb128 .L53-.LFB31
	.uleb128 0x1
	.uleb128 .LEHB3-.LFB31
	.uleb128 .LEHE3-.LEHB3
	.uleb128 .L55-.LFB31
	.uleb128 0
	.uleb128 .LEHB4-.LFB31
	.uleb128 .LEHE4-.LEHB4
	.uleb128 0
	.uleb128 0
.LLSDACSE31:
	.byte	0x1
	.byte	0
	.byte	0
	.byte	0x7d
	.align 4
	.long	DW.ref._ZTIi-.
.LLSDATT31:
	.text
	.cfi_endproc
	.section	.text.unlikely
	.cfi_startproc
	.cfi_personality 0x9b,DW.ref.__gxx_personality_v0
	.cfi_lsda 0x1b,.LLSDAC31
	.type	_ZN12_GLOBAL__N_18allocateEm.cold, @function
_ZN12_GLOBAL__N_18allocateEm.cold:
.LFSB31:
.L43:
	.cfi_def_cfa_offset 48
	.cfi_offset 3, -48
	.cfi_offset 6, -40
	.cfi_offset 12, -32
	.cfi_offset 13, -24
	.cfi_offset 14, -16
	cmpq	$-1, %rbp
	je	.L44
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L44:
	movq	%rbx, %rdi
.LEHB5:
	call	_Unwind_Resume@PLT
.L46:
	cmpq	$-1, %rbp
	je	.L48
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L48:
	subq	$1, %r14
	movq	%r13, %rdi
	jne	.L94
	call	__cxa_begin_catch@PLT
	call	__cxa_end_catch@PLT
	jmp	.L50
.L94:
	call	_Unwind_Resume@PLT
.LEHE5:
	.cfi_endproc
.LFE31:
	.section	.gcc_except_table
	.align 4
.LLSDAC31:
	.byte	0xff
	.byte	0x9b
	.uleb128 .LLSDATTC31-.LLSDATTDC31
.LLSDATTDC31:
	.byte	0x1
	.uleb128 .LLSDACSEC31-.LLSDACSBC31
.LLSDACSBC31:
	.uleb128 .LEHB5-.LCOLDB6
	.uleb128 .LEHE5-.LEHB5
	.uleb128 0
	.uleb128 0
.LLSDACSEC31:
	.byte	0x1
	.byte	0
	.byte	0
	.byte	0x7d
	.align 4
	.long	DW.ref._ZTIi-.
.LLSDATTC31:
	.section	.text.unlikely
	.text
	.size	_ZN12_GLOBAL__N_18allocateEm, .-_ZN12_GLOBAL__N_18allocateEm
	.section	.text.unlikely
	.size	_ZN12_GLOBAL__N_18allocateEm.cold, .-_ZN12_GLOBAL__N_18allocateEm.cold
.LCOLDE6:
	.text
.LHOTE6:
	.p2align 4
	.type	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv, @function
_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv:
.LFB33:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L95
	movq	.Lcallsite_slot4(%rip), %rax
	testq	%rax, %rax
	jns	.L97
	movq	%fs:(%rax), %rcx
	movq	%rdi, %rdx
	xorq	%rcx, %rdx
	subq	$1, %rdx
	cmpq	$32767, %rdx
	jnb	.L107
	movq	%rcx, (%rdi)
	movq	%rdi, %fs:(%rax)
	ret
	.p2align 4,,10
	.p2align 3
.L95:
	ret
	.p2align 4,,10
	.p2align 3
.L107:
	movl	$48, %esi
	jmp	*_ZdlPvm@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L97:
	jne	.L107
	cmpq	$0, callsite_bind_release@GOTPCREL(%rip)
	je	.L107
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	movl	$48, %esi
	movq	%rdi, %rbx
	movq	_ZdlPvm@GOTPCREL(%rip), %rdx
	leaq	.Lcallsite_slot4(%rip), %rdi
	call	*callsite_bind_release@GOTPCREL(%rip)
	movq	%rbx, %rdi
	movl	$48, %esi
	popq	%rbx
	.cfi_restore 3
	.cfi_def_cfa_offset 8
	jmp	*_ZdlPvm@GOTPCREL(%rip)
	.cfi_endproc
.LFE33:
	.size	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv, .-_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv
	.p2align 4
	.type	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv, @function
_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv:
.LFB34:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L110
	movl	$128, %edx
	movl	$128, %esi
	jmp	*_ZdlPvmSt11align_val_t@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L110:
	ret
	.cfi_endproc
.LFE34:
	.size	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv, .-_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv
	.section	.rodata.str1.1
.LC7:
	.string	"sum %lu\n"
	.section	.text.startup,"ax",@progbits
	.p2align 4
	.globl	main
	.type	main, @function
main:
.LFB32:
	.cfi_startproc
	pushq	%r12
	.cfi_def_cfa_offset 16
	.cfi_offset 12, -16
	leaq	_ZN12_GLOBAL__N_18allocateEm(%rip), %rdi
	pushq	%rbp
	.cfi_def_cfa_offset 24
	.cfi_offset 6, -24
	xorl	%ebp, %ebp
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset 3, -32
	movl	$200, %ebx
	subq	$16, %rsp
	.cfi_def_cfa_offset 48
	call	repeat@PLT
	leaq	8(%rsp), %rdi
	call	busy_objects@PLT
	movq	%rax, %r12
	.p2align 4,,10
	.p2align 3
.L113:
	movq	8(%rsp), %rdi
	movq	%r12, %rsi
	call	library_read@PLT
	addq	%rax, %rbp
	subl	$1, %ebx
	jne	.L113
	movq	%rbp, %rsi
	leaq	.LC7(%rip), %rdi
	xorl	%eax, %eax
	call	printf@PLT
	call	finish@PLT
	addq	$16, %rsp
	.cfi_def_cfa_offset 32
	xorl	%eax, %eax
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%rbp
	.cfi_def_cfa_offset 16
	popq	%r12
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE32:
	.size	main, .-main
	.local	.Lcallsite_slot6
	.comm	.Lcallsite_slot6,8,8
	.local	.Lcallsite_slot5
	.comm	.Lcallsite_slot5,8,8
	.local	.Lcallsite_slot4
	.comm	.Lcallsite_slot4,8,8
	.local	.Lcallsite_slot3
	.comm	.Lcallsite_slot3,8,8
	.local	.Lcallsite_slot2
	.comm	.Lcallsite_slot2,8,8
	.local	.Lcallsite_slot1
	.comm	.Lcallsite_slot1,8,8
	.local	.Lcallsite_slot0
	.comm	.Lcallsite_slot0,8,8
	.weak	callsite_bind_release
	.weak	callsite_wrapper_enter
	.weak	aligned_alloc_with_data
	.weak	callsite_context_leave
	.weak	callsite_context_enter
	.weak	malloc_with_data
	.hidden	DW.ref._ZTIi
	.weak	DW.ref._ZTIi
	.section	.data.rel.local.DW.ref._ZTIi,"awG",@progbits,DW.ref._ZTIi,comdat
	.align 8
	.type	DW.ref._ZTIi, @object
	.size	DW.ref._ZTIi, 8
DW.ref._ZTIi:
	.quad	_ZTIi
	.hidden	DW.ref.__gxx_personality_v0
	.weak	DW.ref.__gxx_personality_v0
	.section	.data.rel.local.DW.ref.__gxx_personality_v0,"awG",@progbits,DW.ref.__gxx_personality_v0,comdat
	.align 8
	.type	DW.ref.__gxx_personality_v0, @object
	.size	DW.ref.__gxx_personality_v0, 8
DW.ref.__gxx_personality_v0:
	.quad	__gxx_personality_v0
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 141, 1
	.string	"callsite"
	.balign 4, 0
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	"c"
	.string	""
	.string	"operators.cc"
	.string	"31"
	.string	"__cxa_allocate_exception"
	.string	"notcold"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"32"
	.string	"new"
	.string	"long-lived,constant-size,follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 324, 1
	.string	"callsite"
	.balign 4, 0
	.string	"_ZN12_GLOBAL__N_18allocateEm"
	.string	"c"
	.string	""
	.string	"operators.cc"
	.string	"44"
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	"cold"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"37"
	.string	"new"
	.string	"notcold,short-lived,constant-size"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"39"
	.string	"new"
	.string	"cold,constant-size"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"41"
	.string	"nothrow new[]"
	.string	"cold"
	.string	"a"
	.string	""
	.string	"operators.cc"
	.string	"42"
	.string	"aligned new"
	.string	"cold,constant-size"
	.string	"w"
	.string	""
	.string	"operators.cc"
	.string	"48"
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	"hot,long-lived"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite.plan,"",%note
	.balign 4
	.4byte 14,180,1
	.string "callsite-plan"
	.balign 4
	.4byte 0xebf79418,0x17936b0,0x29
	.4byte 0x3da4e902,0x128ad0ad,0x1
	.4byte 0x66b40bb0,0x220fb9ee,0x2
	.4byte 0x427f4ee2,0x2a5c685f,0x1
	.4byte 0x49e2c9ac,0x2cb3e05c,0x25
	.4byte 0xf96b8a4,0x3a396fdd,0x1
	.4byte 0x947464ba,0x6ab7ac7a,0x1
	.4byte 0xc3d2a67c,0x736a60d5,0x2
	.4byte 0xe8ff6217,0x7796d4dc,0x15
	.4byte 0xe249b9b5,0x929cd192,0x15
	.4byte 0x450d2eb7,0xa8b341e8,0x15
	.4byte 0x6dbd8ce,0xb83af553,0x19
	.4byte 0xeda4a673,0xd3b5a376,0x1
	.4byte 0x104cf8e8,0xe01045bf,0x2
	.4byte 0x7bd1993d,0xf830038b,0x1
	.popsection
	.section	.note.GNU-stack,"",@progbits
