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
	subq	$8, %rsp
	.cfi_def_cfa_offset 16
	testb	%dil, %dil
	jne	.L15
	movq	.Lcallsite_slot0(%rip), %rax
	testq	%rax, %rax
	jns	.L6
	movq	%fs:-8(%rax), %rdx
	addq	%rdx, %rax
	movq	%fs:24(%rax), %rdx
	testq	%rdx, %rdx
	je	.L6
	movq	(%rdx), %rcx
	movq	%rcx, %fs:24(%rax)
	prefetcht0	(%rcx)
.L4:
	movq	%rdx, %rax
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L6:
	.cfi_restore_state
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L8
	movl	$7168, %edx
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$48, %edi
	leaq	.Lcallsite_slot0(%rip), %rsi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdx
	testq	%rax, %rax
	jne	.L4
.L8:
	movl	$48, %edi
	addq	$8, %rsp
	.cfi_def_cfa_offset 8
	jmp	*_Znwm@GOTPCREL(%rip)
	.cfi_endproc
	.section	.text.unlikely
	.cfi_startproc
	.type	_ZN12_GLOBAL__N_14makeEb.cold, @function
_ZN12_GLOBAL__N_14makeEb.cold:
.LFSB30:
.L15:
	.cfi_def_cfa_offset 16
	movl	$4, %edi
	call	__cxa_allocate_exception@PLT
	xorl	%edx, %edx
	leaq	_ZTIi(%rip), %rsi
	movl	$1, (%rax)
	movq	%rax, %rdi
	call	__cxa_throw@PLT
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
	pushq	%r15
	.cfi_def_cfa_offset 16
	.cfi_offset 15, -16
	pushq	%r14
	.cfi_def_cfa_offset 24
	.cfi_offset 14, -24
	pushq	%r13
	.cfi_def_cfa_offset 32
	.cfi_offset 13, -32
	pushq	%r12
	.cfi_def_cfa_offset 40
	.cfi_offset 12, -40
	pushq	%rbp
	.cfi_def_cfa_offset 48
	.cfi_offset 6, -48
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset 3, -56
	movq	%rdi, %rbx
	subq	$8, %rsp
	.cfi_def_cfa_offset 64
	movq	.Lcallsite_slot7(%rip), %rax
	testq	%rax, %rax
	jns	.L18
	movq	%fs:(%rax), %rbp
	testq	%rbp, %rbp
	je	.L18
	movq	0(%rbp), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L19:
	movl	$48, %esi
	movq	%rbp, %rdi
.LEHB0:
	call	scribble@PLT
	movq	.Lcallsite_slot6(%rip), %rax
	testq	%rax, %rax
	jns	.L21
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L21
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L22:
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv(%rip), %r12
	movl	$48, %edx
	leaq	.LC1(%rip), %rdi
	movq	%r12, %rcx
	call	keep@PLT
	movq	.Lcallsite_slot5(%rip), %rax
	testq	%rax, %rax
	jns	.L24
	movq	%fs:(%rax), %rcx
	movq	%rbp, %rdx
	xorq	%rcx, %rdx
	subq	$1, %rdx
	cmpq	$32767, %rdx
	jnb	.L25
	movq	%rcx, 0(%rbp)
	movq	%rbp, %fs:(%rax)
.L26:
	cmpq	$512, %rbx
	ja	.L27
	movq	.Lcallsite_slot4(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L27
	leaq	15(%rbx), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L27
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L28:
	leaq	_ZN12_GLOBAL__N_112delete_arrayEPv(%rip), %rcx
	movq	%rbx, %rdx
	leaq	.LC2(%rip), %rdi
	call	keep@PLT
	cmpq	$0, aligned_alloc_with_data@GOTPCREL(%rip)
	je	.L30
	movl	$128, %edi
	movq	_ZnwmSt11align_val_t@GOTPCREL(%rip), %r8
	movl	$3072, %ecx
	leaq	.Lcallsite_slot3(%rip), %rdx
	movl	$128, %esi
	call	*aligned_alloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L30
.L31:
	movl	$128, %esi
	xorl	%r13d, %r13d
	call	aligned@PLT
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv(%rip), %rcx
	movl	$128, %edx
	leaq	.LC3(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
.LEHE0:
	movq	callsite_wrapper_enter@GOTPCREL(%rip), %r14
	testb	$3, %bl
	sete	%r13b
	testq	%r14, %r14
	je	.L44
	xorl	%esi, %esi
	leaq	.Lcallsite_slot2(%rip), %rdi
	call	*callsite_wrapper_enter@GOTPCREL(%rip)
	movq	%rax, %rbp
.L32:
	movl	%r13d, %edi
.LEHB1:
	call	_ZN12_GLOBAL__N_14makeEb
.LEHE1:
	movq	%rax, %r13
	cmpq	$-1, %rbp
	je	.L33
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L33:
	movq	%r12, %rcx
	movl	$48, %edx
	movq	%r13, %rsi
	leaq	.LC4(%rip), %rdi
.LEHB2:
	call	keep@PLT
.LEHE2:
.L43:
	testq	%r14, %r14
	je	.L45
	xorl	%esi, %esi
	leaq	.Lcallsite_slot1(%rip), %rdi
	call	*callsite_wrapper_enter@GOTPCREL(%rip)
	movq	%rax, %rbp
.L34:
	xorl	%edi, %edi
.LEHB3:
	call	_ZN12_GLOBAL__N_14makeEb
.LEHE3:
	movq	%rax, %r13
	cmpq	$-1, %rbp
	je	.L38
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L38:
	movq	%r12, %rcx
	movq	%r13, %rsi
	movl	$48, %edx
	leaq	.LC5(%rip), %rdi
.LEHB4:
	call	keep@PLT
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	movq	%rbx, %rdi
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%rbp
	.cfi_def_cfa_offset 40
	popq	%r12
	.cfi_def_cfa_offset 32
	popq	%r13
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	jmp	library_keep@PLT
	.p2align 4,,10
	.p2align 3
.L30:
	.cfi_restore_state
	movl	$128, %edi
	movl	$128, %esi
	call	*_ZnwmSt11align_val_t@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L31
	.p2align 4,,10
	.p2align 3
.L45:
	movq	$-1, %rbp
	jmp	.L34
	.p2align 4,,10
	.p2align 3
.L44:
	movq	$-1, %rbp
	jmp	.L32
	.p2align 4,,10
	.p2align 3
.L27:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L29
	leaq	.Lcallsite_slot4(%rip), %rsi
	movq	_ZnamRKSt9nothrow_t@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
	movq	%rbx, %rdi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L28
	.p2align 4,,10
	.p2align 3
.L29:
	leaq	_ZSt7nothrow(%rip), %rsi
	movq	%rbx, %rdi
	call	*_ZnamRKSt9nothrow_t@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L28
	.p2align 4,,10
	.p2align 3
.L18:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L20
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$3328, %edx
	movl	$48, %edi
	leaq	.Lcallsite_slot7(%rip), %rsi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rbp
	testq	%rax, %rax
	jne	.L19
.L20:
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
	movq	%rax, %rbp
	jmp	.L19
	.p2align 4,,10
	.p2align 3
.L24:
	jne	.L25
	cmpq	$0, callsite_bind_release@GOTPCREL(%rip)
	je	.L25
	movq	_ZdlPvm@GOTPCREL(%rip), %rdx
	movl	$48, %esi
	leaq	.Lcallsite_slot5(%rip), %rdi
	call	*callsite_bind_release@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L25:
	movl	$48, %esi
	movq	%rbp, %rdi
	call	*_ZdlPvm@GOTPCREL(%rip)
	jmp	.L26
	.p2align 4,,10
	.p2align 3
.L21:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L23
	leaq	.Lcallsite_slot6(%rip), %rsi
	movl	$3072, %edx
	movl	$48, %edi
	movq	_Znwm@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L22
.L23:
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
.LEHE4:
	movq	%rax, %rsi
	jmp	.L22
.L47:
	movq	%rax, %rbx
	jmp	.L36
.L46:
	movq	%rax, %r13
	movq	%rdx, %r15
	jmp	.L41
.L48:
	movq	%rax, %r13
	movq	%rdx, %r15
	jmp	.L39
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
	.uleb128 .L48-.LFB31
	.uleb128 0x3
	.uleb128 .LEHB2-.LFB31
	.uleb128 .LEHE2-.LEHB2
	.uleb128 .L46-.LFB31
	.uleb128 0x1
	.uleb128 .LEHB3-.LFB31
	.uleb128 .LEHE3-.LEHB3
	.uleb128 .L47-.LFB31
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
.L36:
	.cfi_def_cfa_offset 64
	.cfi_offset 3, -56
	.cfi_offset 6, -48
	.cfi_offset 12, -40
	.cfi_offset 13, -32
	.cfi_offset 14, -24
	.cfi_offset 15, -16
	cmpq	$-1, %rbp
	je	.L37
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L37:
	movq	%rbx, %rdi
.LEHB5:
	call	_Unwind_Resume@PLT
.L39:
	cmpq	$-1, %rbp
	je	.L41
	movq	%rbp, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L41:
	subq	$1, %r15
	movq	%r13, %rdi
	jne	.L87
	call	__cxa_begin_catch@PLT
	call	__cxa_end_catch@PLT
	jmp	.L43
.L87:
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
	je	.L88
	movq	.Lcallsite_slot5(%rip), %rax
	testq	%rax, %rax
	jns	.L90
	movq	%fs:(%rax), %rcx
	movq	%rdi, %rdx
	xorq	%rcx, %rdx
	subq	$1, %rdx
	cmpq	$32767, %rdx
	jnb	.L100
	movq	%rcx, (%rdi)
	movq	%rdi, %fs:(%rax)
	ret
	.p2align 4,,10
	.p2align 3
.L88:
	ret
	.p2align 4,,10
	.p2align 3
.L100:
	movl	$48, %esi
	jmp	*_ZdlPvm@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L90:
	jne	.L100
	cmpq	$0, callsite_bind_release@GOTPCREL(%rip)
	je	.L100
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	movl	$48, %esi
	movq	%rdi, %rbx
	movq	_ZdlPvm@GOTPCREL(%rip), %rdx
	leaq	.Lcallsite_slot5(%rip), %rdi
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
	je	.L103
	movl	$128, %edx
	movl	$128, %esi
	jmp	*_ZdlPvmSt11align_val_t@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L103:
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
.L106:
	movq	8(%rsp), %rdi
	movq	%r12, %rsi
	call	library_read@PLT
	addq	%rax, %rbp
	subl	$1, %ebx
	jne	.L106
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
	.local	.Lcallsite_slot7
	.comm	.Lcallsite_slot7,8,8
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
	.weak	callsite_context_leave
	.weak	callsite_wrapper_enter
	.weak	aligned_alloc_with_data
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
	.4byte 9, 78, 1
	.string	"callsite"
	.balign 4, 0
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"32"
	.string	"new"
	.string	"constant-size,follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 284, 1
	.string	"callsite"
	.balign 4, 0
	.string	"_ZN12_GLOBAL__N_18allocateEm"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"37"
	.string	"new"
	.string	"short-lived,constant-size"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"39"
	.string	"new"
	.string	"constant-size"
	.string	"i"
	.string	""
	.string	"operators.cc"
	.string	"41"
	.string	"nothrow new[]"
	.string	""
	.string	"a"
	.string	""
	.string	"operators.cc"
	.string	"42"
	.string	"aligned new"
	.string	"constant-size"
	.string	"w"
	.string	""
	.string	"operators.cc"
	.string	"44"
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	""
	.string	"w"
	.string	""
	.string	"operators.cc"
	.string	"48"
	.string	"_ZN12_GLOBAL__N_14makeEb"
	.string	""
	.balign 4, 0
	.popsection
	.section	.note.GNU-stack,"",@progbits
