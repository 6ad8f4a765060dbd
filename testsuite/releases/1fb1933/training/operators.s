	.file	"operators.cc"
	.text
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table0:	.4byte 0,0,0,0,0,0,0
.Lcallsite_table1:	.string "_ZN12_GLOBAL__N_112delete_arrayEPv"
.Lcallsite_table2:	.string "operators.cc"
.Lcallsite_table3:	.4byte .Lcallsite_table3-.Lcallsite_table1,.Lcallsite_table3-.Lcallsite_table2,.Lcallsite_table3-.Lcallsite_table2,23
.Lcallsite_table4:	.string "_ZdaPv"
.Lcallsite_table5:	.4byte .Lcallsite_table5-.Lcallsite_table3,.Lcallsite_table5-.Lcallsite_table0,.Lcallsite_table5-.Lcallsite_table4,2,40,0,1
	.popsection
	.p2align 4
	.type	_ZN12_GLOBAL__N_112delete_arrayEPv, @function
_ZN12_GLOBAL__N_112delete_arrayEPv:
.LFB29:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L7
	subq	$8, %rsp
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,6
.Lcallsite_table6:
	.4byte .Lcallsite_table7-.
	.4byte .Lcallsite_table5-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table6
#NO_APP
	call	*_ZdaPv@GOTPCREL(%rip)
#APP
	.Lcallsite_table7:
#NO_APP
	addq	$8, %rsp
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L7:
	ret
	.cfi_endproc
.LFE29:
	.size	_ZN12_GLOBAL__N_112delete_arrayEPv, .-_ZN12_GLOBAL__N_112delete_arrayEPv
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table8:	.string "_ZN12_GLOBAL__N_14makeEb"
.Lcallsite_table9:	.4byte .Lcallsite_table9-.Lcallsite_table8,.Lcallsite_table9-.Lcallsite_table2,.Lcallsite_table9-.Lcallsite_table2,28
.Lcallsite_table10:	.string "__cxa_allocate_exception"
.Lcallsite_table11:	.4byte .Lcallsite_table11-.Lcallsite_table9,.Lcallsite_table11-.Lcallsite_table0,.Lcallsite_table11-.Lcallsite_table10,3,15,0,1
.Lcallsite_table12:	.string "__cxa_throw"
.Lcallsite_table13:	.4byte .Lcallsite_table13-.Lcallsite_table9,.Lcallsite_table13-.Lcallsite_table0,.Lcallsite_table13-.Lcallsite_table12,3,15,0,1
.Lcallsite_table14:	.string "_Znwm"
.Lcallsite_table15:	.4byte .Lcallsite_table15-.Lcallsite_table9,.Lcallsite_table15-.Lcallsite_table0,.Lcallsite_table15-.Lcallsite_table14,4,16,0,1
	.popsection
	.section	.text.unlikely,"ax",@progbits
.LCOLDB0:
	.text
.LHOTB0:
	.p2align 4
	.type	_ZN12_GLOBAL__N_14makeEb, @function
_ZN12_GLOBAL__N_14makeEb:
.LFB30:
	.cfi_startproc
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movq	24+.Lcallsite_training0(%rip), %rdx
	testq	%rdx, %rdx
	je	.L12
	subq	$1, %fs:(%rdx)
	js	.L25
.L12:
	testb	%dil, %dil
	jne	.L23
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L15
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$7168, %edx
	movl	$48, %edi
	leaq	.Lcallsite_slot1(%rip), %rsi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,16
.Lcallsite_table16:
	.4byte .Lcallsite_table17-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table18-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table19-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table16
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table17:
#NO_APP
	testq	%rax, %rax
	je	.L15
	addq	$24, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L15:
	.cfi_restore_state
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
#APP
	.Lcallsite_table18:
#NO_APP
	addq	$24, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 8
	ret
.L25:
	.cfi_restore_state
	movl	%edi, 12(%rsp)
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table19:
#NO_APP
	movl	12(%rsp), %edi
	jmp	.L12
	.cfi_endproc
	.section	.text.unlikely
	.cfi_startproc
	.type	_ZN12_GLOBAL__N_14makeEb.cold, @function
_ZN12_GLOBAL__N_14makeEb.cold:
.LFSB30:
.L23:
	.cfi_def_cfa_offset 32
	movl	$4, %edi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,20
.Lcallsite_table20:
	.4byte .Lcallsite_table21-.
	.4byte .Lcallsite_table11-.
	.4byte .Lcallsite_table22-.
	.4byte .Lcallsite_table13-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table20
#NO_APP
	call	__cxa_allocate_exception@PLT
#APP
	.Lcallsite_table21:
#NO_APP
	movq	%rax, %rdi
	subq	.Lcallsite_training0(%rip), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L14
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L14:
	movl	$1, (%rdi)
	xorl	%edx, %edx
	leaq	_ZTIi(%rip), %rsi
	call	__cxa_throw@PLT
#APP
	.Lcallsite_table22:
#NO_APP
	.cfi_endproc
.LFE30:
	.text
	.size	_ZN12_GLOBAL__N_14makeEb, .-_ZN12_GLOBAL__N_14makeEb
	.section	.text.unlikely
	.size	_ZN12_GLOBAL__N_14makeEb.cold, .-_ZN12_GLOBAL__N_14makeEb.cold
.LCOLDE0:
	.text
.LHOTE0:
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table23:	.string "_ZN12_GLOBAL__N_18allocateEm"
.Lcallsite_table24:	.4byte .Lcallsite_table24-.Lcallsite_table23,.Lcallsite_table24-.Lcallsite_table2,.Lcallsite_table24-.Lcallsite_table2,35
.Lcallsite_table25:	.4byte .Lcallsite_table25-.Lcallsite_table24,.Lcallsite_table25-.Lcallsite_table0,.Lcallsite_table25-.Lcallsite_table14,2,27,0,2
.Lcallsite_table26:	.string "scribble"
.Lcallsite_table27:	.4byte .Lcallsite_table27-.Lcallsite_table24,.Lcallsite_table27-.Lcallsite_table0,.Lcallsite_table27-.Lcallsite_table26,3,13,0,1
.Lcallsite_table28:	.4byte .Lcallsite_table28-.Lcallsite_table24,.Lcallsite_table28-.Lcallsite_table0,.Lcallsite_table28-.Lcallsite_table14,4,9,1,2
.Lcallsite_table29:	.string "keep"
.Lcallsite_table30:	.4byte .Lcallsite_table30-.Lcallsite_table24,.Lcallsite_table30-.Lcallsite_table0,.Lcallsite_table30-.Lcallsite_table29,4,9,0,5
.Lcallsite_table31:	.string "_ZdlPvm"
.Lcallsite_table32:	.4byte .Lcallsite_table32-.Lcallsite_table24,.Lcallsite_table32-.Lcallsite_table0,.Lcallsite_table32-.Lcallsite_table31,5,12,0,1
.Lcallsite_table33:	.string "_ZnamRKSt9nothrow_t"
.Lcallsite_table34:	.4byte .Lcallsite_table34-.Lcallsite_table24,.Lcallsite_table34-.Lcallsite_table0,.Lcallsite_table34-.Lcallsite_table33,6,9,0,1
.Lcallsite_table35:	.4byte .Lcallsite_table35-.Lcallsite_table24,.Lcallsite_table35-.Lcallsite_table0,.Lcallsite_table35-.Lcallsite_table29,6,9,1,5
.Lcallsite_table36:	.string "_ZnwmSt11align_val_t"
.Lcallsite_table37:	.4byte .Lcallsite_table37-.Lcallsite_table24,.Lcallsite_table37-.Lcallsite_table0,.Lcallsite_table37-.Lcallsite_table36,7,9,0,1
.Lcallsite_table38:	.string "aligned"
.Lcallsite_table39:	.4byte .Lcallsite_table39-.Lcallsite_table24,.Lcallsite_table39-.Lcallsite_table0,.Lcallsite_table39-.Lcallsite_table38,7,9,0,1
.Lcallsite_table40:	.4byte .Lcallsite_table40-.Lcallsite_table24,.Lcallsite_table40-.Lcallsite_table0,.Lcallsite_table40-.Lcallsite_table29,7,9,2,5
.Lcallsite_table41:	.4byte .Lcallsite_table41-.Lcallsite_table24,.Lcallsite_table41-.Lcallsite_table0,.Lcallsite_table41-.Lcallsite_table8,9,31,0,2
.Lcallsite_table42:	.4byte .Lcallsite_table42-.Lcallsite_table24,.Lcallsite_table42-.Lcallsite_table0,.Lcallsite_table42-.Lcallsite_table29,9,13,3,5
.Lcallsite_table43:	.4byte .Lcallsite_table43-.Lcallsite_table24,.Lcallsite_table43-.Lcallsite_table0,.Lcallsite_table43-.Lcallsite_table8,13,27,1,2
.Lcallsite_table44:	.4byte .Lcallsite_table44-.Lcallsite_table24,.Lcallsite_table44-.Lcallsite_table0,.Lcallsite_table44-.Lcallsite_table29,13,9,4,5
.Lcallsite_table45:	.string "library_keep"
.Lcallsite_table46:	.4byte .Lcallsite_table46-.Lcallsite_table24,.Lcallsite_table46-.Lcallsite_table0,.Lcallsite_table46-.Lcallsite_table45,14,17,0,1
.Lcallsite_table47:	.string "__builtin_eh_pointer"
.Lcallsite_table48:	.4byte .Lcallsite_table48-.Lcallsite_table24,.Lcallsite_table48-.Lcallsite_table0,.Lcallsite_table48-.Lcallsite_table47,10,14,0,1
.Lcallsite_table49:	.string "__cxa_begin_catch"
.Lcallsite_table50:	.4byte .Lcallsite_table50-.Lcallsite_table24,.Lcallsite_table50-.Lcallsite_table0,.Lcallsite_table50-.Lcallsite_table49,10,14,0,1
.Lcallsite_table51:	.string "__cxa_end_catch"
.Lcallsite_table52:	.4byte .Lcallsite_table52-.Lcallsite_table24,.Lcallsite_table52-.Lcallsite_table0,.Lcallsite_table52-.Lcallsite_table51,12,5,0,1
	.popsection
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
	pushq	%r13
	.cfi_def_cfa_offset 16
	.cfi_offset 13, -16
	pushq	%r12
	.cfi_def_cfa_offset 24
	.cfi_offset 12, -24
	pushq	%rbp
	.cfi_def_cfa_offset 32
	.cfi_offset 6, -32
	pushq	%rbx
	.cfi_def_cfa_offset 40
	.cfi_offset 3, -40
	movq	%rdi, %rbx
	subq	$8, %rsp
	.cfi_def_cfa_offset 48
	movq	24+.Lcallsite_training0(%rip), %rdx
	testq	%rdx, %rdx
	je	.L27
	subq	$1, %fs:(%rdx)
	js	.L58
.L27:
	movq	malloc_with_data@GOTPCREL(%rip), %r13
	testq	%r13, %r13
	je	.L28
	movq	_Znwm@GOTPCREL(%rip), %rcx
	movl	$3328, %edx
	movl	$48, %edi
	leaq	.Lcallsite_slot5(%rip), %rsi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,53
.Lcallsite_table53:
	.4byte .Lcallsite_table54-.
	.4byte .Lcallsite_table25-.
	.4byte .Lcallsite_table55-.
	.4byte .Lcallsite_table27-.
	.4byte .Lcallsite_table56-.
	.4byte .Lcallsite_table28-.
	.4byte .Lcallsite_table57-.
	.4byte .Lcallsite_table30-.
	.4byte .Lcallsite_table58-.
	.4byte .Lcallsite_table32-.
	.4byte .Lcallsite_table59-.
	.4byte .Lcallsite_table34-.
	.4byte .Lcallsite_table60-.
	.4byte .Lcallsite_table35-.
	.4byte .Lcallsite_table61-.
	.4byte .Lcallsite_table37-.
	.4byte .Lcallsite_table62-.
	.4byte .Lcallsite_table39-.
	.4byte .Lcallsite_table63-.
	.4byte .Lcallsite_table40-.
	.4byte .Lcallsite_table64-.
	.4byte .Lcallsite_table41-.
	.4byte .Lcallsite_table65-.
	.4byte .Lcallsite_table42-.
	.4byte .Lcallsite_table66-.
	.4byte .Lcallsite_table43-.
	.4byte .Lcallsite_table67-.
	.4byte .Lcallsite_table44-.
	.4byte .Lcallsite_table68-.
	.4byte .Lcallsite_table46-.
	.4byte .Lcallsite_table69-.
	.4byte .Lcallsite_table25-.
	.4byte .Lcallsite_table70-.
	.4byte .Lcallsite_table37-.
	.4byte .Lcallsite_table71-.
	.4byte .Lcallsite_table34-.
	.4byte .Lcallsite_table72-.
	.4byte .Lcallsite_table28-.
	.4byte .Lcallsite_table73-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table53
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table54:
#NO_APP
	movq	%rax, %rbp
	testq	%rax, %rax
	je	.L28
.L29:
	movl	$48, %esi
	movq	%rbp, %rdi
.LEHB0:
	call	scribble@PLT
#APP
	.Lcallsite_table55:
#NO_APP
	testq	%r13, %r13
	je	.L30
	leaq	.Lcallsite_slot4(%rip), %rsi
	movl	$3072, %edx
	movl	$48, %edi
	movq	_Znwm@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table56:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L30
.L31:
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv(%rip), %r12
	leaq	.LC1(%rip), %rdi
	movl	$48, %edx
	movq	%r12, %rcx
	call	keep@PLT
#APP
	.Lcallsite_table57:
#NO_APP
	movl	$48, %esi
	movq	%rbp, %rdi
	call	*_ZdlPvm@GOTPCREL(%rip)
#APP
	.Lcallsite_table58:
#NO_APP
	testq	%r13, %r13
	je	.L32
	leaq	.Lcallsite_slot3(%rip), %rsi
	movq	_ZnamRKSt9nothrow_t@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
	movq	%rbx, %rdi
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table59:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L32
.L33:
	leaq	_ZN12_GLOBAL__N_112delete_arrayEPv(%rip), %rcx
	movq	%rbx, %rdx
	leaq	.LC2(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table60:
#NO_APP
	cmpq	$0, aligned_alloc_with_data@GOTPCREL(%rip)
	je	.L34
	movl	$128, %edi
	movq	_ZnwmSt11align_val_t@GOTPCREL(%rip), %r8
	movl	$3072, %ecx
	leaq	.Lcallsite_slot2(%rip), %rdx
	movl	$128, %esi
	call	*aligned_alloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table61:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L34
.L35:
	movl	$128, %esi
	call	aligned@PLT
#APP
	.Lcallsite_table62:
#NO_APP
	leaq	.LC3(%rip), %rdi
	movl	$128, %edx
	leaq	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv(%rip), %rcx
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table63:
.LEHE0:
#NO_APP
	xorl	%edi, %edi
	testb	$3, %bl
	sete	%dil
.LEHB1:
	call	_ZN12_GLOBAL__N_14makeEb
#APP
	.Lcallsite_table64:
#NO_APP
	movq	%rax, %rsi
	movq	%r12, %rcx
	movl	$48, %edx
	leaq	.LC4(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table65:
.LEHE1:
#NO_APP
.L39:
	xorl	%edi, %edi
.LEHB2:
	call	_ZN12_GLOBAL__N_14makeEb
#APP
	.Lcallsite_table66:
#NO_APP
	movq	%r12, %rcx
	movl	$48, %edx
	leaq	.LC5(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table67:
#NO_APP
	movq	%rbx, %rdi
	call	library_keep@PLT
#APP
	.Lcallsite_table68:
#NO_APP
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 40
	popq	%rbx
	.cfi_def_cfa_offset 32
	popq	%rbp
	.cfi_def_cfa_offset 24
	popq	%r12
	.cfi_def_cfa_offset 16
	popq	%r13
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L28:
	.cfi_restore_state
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
#APP
	.Lcallsite_table69:
#NO_APP
	movq	%rax, %rbp
	jmp	.L29
	.p2align 4,,10
	.p2align 3
.L34:
	movl	$128, %edi
	movl	$128, %esi
	call	*_ZnwmSt11align_val_t@GOTPCREL(%rip)
#APP
	.Lcallsite_table70:
#NO_APP
	movq	%rax, %rdi
	jmp	.L35
	.p2align 4,,10
	.p2align 3
.L32:
	leaq	_ZSt7nothrow(%rip), %rsi
	movq	%rbx, %rdi
	call	*_ZnamRKSt9nothrow_t@GOTPCREL(%rip)
#APP
	.Lcallsite_table71:
#NO_APP
	movq	%rax, %rsi
	jmp	.L33
	.p2align 4,,10
	.p2align 3
.L30:
	movl	$48, %edi
	call	*_Znwm@GOTPCREL(%rip)
#APP
	.Lcallsite_table72:
.LEHE2:
#NO_APP
	movq	%rax, %rsi
	jmp	.L31
.L58:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table73:
#NO_APP
	jmp	.L27
.L40:
	movq	%rax, %rdi
	movq	%rdx, %rax
	jmp	.L36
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
	.uleb128 .L40-.LFB31
	.uleb128 0x1
	.uleb128 .LEHB2-.LFB31
	.uleb128 .LEHE2-.LEHB2
	.uleb128 0
	.uleb128 0
.LLSDACSE31:
	.byte	0x1
	.byte	0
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
	.cfi_def_cfa_offset 48
	.cfi_offset 3, -40
	.cfi_offset 6, -32
	.cfi_offset 12, -24
	.cfi_offset 13, -16
	subq	$1, %rax
	jne	.L59
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,74
.Lcallsite_table74:
	.4byte .Lcallsite_table75-.
	.4byte .Lcallsite_table50-.
	.4byte .Lcallsite_table76-.
	.4byte .Lcallsite_table52-.
	.4byte .Lcallsite_table77-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table74
#NO_APP
	call	__cxa_begin_catch@PLT
#APP
	.Lcallsite_table75:
#NO_APP
	call	__cxa_end_catch@PLT
#APP
	.Lcallsite_table76:
#NO_APP
	jmp	.L39
.L59:
	movq	%rdi, %rax
	subq	.Lcallsite_training0(%rip), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L38
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L38:
.LEHB3:
	call	_Unwind_Resume@PLT
#APP
	.Lcallsite_table77:
.LEHE3:
#NO_APP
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
	.uleb128 .LEHB3-.LCOLDB6
	.uleb128 .LEHE3-.LEHB3
	.uleb128 0
	.uleb128 0
.LLSDACSEC31:
	.byte	0x1
	.byte	0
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
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table78:	.string "_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv"
.Lcallsite_table79:	.4byte .Lcallsite_table79-.Lcallsite_table78,.Lcallsite_table79-.Lcallsite_table2,.Lcallsite_table79-.Lcallsite_table2,18
.Lcallsite_table80:	.4byte .Lcallsite_table80-.Lcallsite_table79,.Lcallsite_table80-.Lcallsite_table0,.Lcallsite_table80-.Lcallsite_table31,2,5,0,1
	.popsection
	.p2align 4
	.type	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv, @function
_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv:
.LFB33:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L66
	subq	$8, %rsp
	.cfi_def_cfa_offset 16
	movl	$48, %esi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,81
.Lcallsite_table81:
	.4byte .Lcallsite_table82-.
	.4byte .Lcallsite_table80-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table81
#NO_APP
	call	*_ZdlPvm@GOTPCREL(%rip)
#APP
	.Lcallsite_table82:
#NO_APP
	addq	$8, %rsp
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L66:
	ret
	.cfi_endproc
.LFE33:
	.size	_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv, .-_ZN12_GLOBAL__N_110delete_oneINS_4nodeEEEvPv
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table83:	.string "_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv"
.Lcallsite_table84:	.4byte .Lcallsite_table84-.Lcallsite_table83,.Lcallsite_table84-.Lcallsite_table2,.Lcallsite_table84-.Lcallsite_table2,18
.Lcallsite_table85:	.string "_ZdlPvmSt11align_val_t"
.Lcallsite_table86:	.4byte .Lcallsite_table86-.Lcallsite_table84,.Lcallsite_table86-.Lcallsite_table0,.Lcallsite_table86-.Lcallsite_table85,2,5,0,1
	.popsection
	.p2align 4
	.type	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv, @function
_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv:
.LFB34:
	.cfi_startproc
	testq	%rdi, %rdi
	je	.L75
	subq	$8, %rsp
	.cfi_def_cfa_offset 16
	movl	$128, %edx
	movl	$128, %esi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,87
.Lcallsite_table87:
	.4byte .Lcallsite_table88-.
	.4byte .Lcallsite_table86-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table87
#NO_APP
	call	*_ZdlPvmSt11align_val_t@GOTPCREL(%rip)
#APP
	.Lcallsite_table88:
#NO_APP
	addq	$8, %rsp
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L75:
	ret
	.cfi_endproc
.LFE34:
	.size	_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv, .-_ZN12_GLOBAL__N_110delete_oneINS_4wideEEEvPv
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table89:	.string "main"
.Lcallsite_table90:	.string ""
.Lcallsite_table91:	.4byte .Lcallsite_table91-.Lcallsite_table89,.Lcallsite_table91-.Lcallsite_table90,.Lcallsite_table91-.Lcallsite_table2,54
.Lcallsite_table92:	.string "repeat"
.Lcallsite_table93:	.4byte .Lcallsite_table93-.Lcallsite_table91,.Lcallsite_table93-.Lcallsite_table0,.Lcallsite_table93-.Lcallsite_table92,2,11,0,1
.Lcallsite_table94:	.string "busy_objects"
.Lcallsite_table95:	.4byte .Lcallsite_table95-.Lcallsite_table91,.Lcallsite_table95-.Lcallsite_table0,.Lcallsite_table95-.Lcallsite_table94,4,38,0,1
.Lcallsite_table96:	.string "library_read"
.Lcallsite_table97:	.4byte .Lcallsite_table97-.Lcallsite_table91,.Lcallsite_table97-.Lcallsite_table0,.Lcallsite_table97-.Lcallsite_table96,7,28,0,1
.Lcallsite_table98:	.string "printf"
.Lcallsite_table99:	.4byte .Lcallsite_table99-.Lcallsite_table91,.Lcallsite_table99-.Lcallsite_table0,.Lcallsite_table99-.Lcallsite_table98,8,16,0,1
.Lcallsite_table100:	.string "finish"
.Lcallsite_table101:	.4byte .Lcallsite_table101-.Lcallsite_table91,.Lcallsite_table101-.Lcallsite_table0,.Lcallsite_table101-.Lcallsite_table100,9,11,0,1
	.popsection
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
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,102
.Lcallsite_table102:
	.4byte .Lcallsite_table103-.
	.4byte .Lcallsite_table93-.
	.4byte .Lcallsite_table104-.
	.4byte .Lcallsite_table95-.
	.4byte .Lcallsite_table105-.
	.4byte .Lcallsite_table97-.
	.4byte .Lcallsite_table106-.
	.4byte .Lcallsite_table99-.
	.4byte .Lcallsite_table107-.
	.4byte .Lcallsite_table101-.
	.4byte .Lcallsite_table108-.
	.4byte .Lcallsite_table97-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table102
#NO_APP
	call	repeat@PLT
#APP
	.Lcallsite_table103:
#NO_APP
	leaq	8(%rsp), %rdi
	call	busy_objects@PLT
#APP
	.Lcallsite_table104:
#NO_APP
	movq	%rax, %r12
	.p2align 4,,10
	.p2align 3
.L80:
	movq	24+.Lcallsite_training0(%rip), %rdx
	testq	%rdx, %rdx
	je	.L79
	subq	$1, %fs:(%rdx)
	js	.L86
.L79:
	movq	8(%rsp), %rdi
	movq	%r12, %rsi
	call	library_read@PLT
#APP
	.Lcallsite_table105:
#NO_APP
	addq	%rax, %rbp
	subl	$1, %ebx
	jne	.L80
	movq	%rbp, %rsi
	leaq	.LC7(%rip), %rdi
	xorl	%eax, %eax
	call	printf@PLT
#APP
	.Lcallsite_table106:
#NO_APP
	call	finish@PLT
#APP
	.Lcallsite_table107:
#NO_APP
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 32
	xorl	%eax, %eax
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%rbp
	.cfi_def_cfa_offset 16
	popq	%r12
	.cfi_def_cfa_offset 8
	ret
.L86:
	.cfi_restore_state
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table108:
#NO_APP
	jmp	.L79
	.cfi_endproc
.LFE32:
	.size	main, .-main
	.pushsection .callsite.frames,"a",%progbits
	.popsection
	.p2align 4
	.type	_sub_I_00100_0, @function
_sub_I_00100_0:
.LFB37:
	.cfi_startproc
	cmpq	$0, callsite_training_attach@GOTPCREL(%rip)
	je	.L93
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,109
.Lcallsite_table109:
	.4byte .Lcallsite_table110-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table109
#NO_APP
	call	*callsite_training_attach@GOTPCREL(%rip)
#APP
	.Lcallsite_table110:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L93:
	ret
	.cfi_endproc
.LFE37:
	.size	_sub_I_00100_0, .-_sub_I_00100_0
	.section	.init_array.00100,"aw"
	.align 8
	.quad	_sub_I_00100_0
	.pushsection .callsite.frames,"a",%progbits
	.popsection
	.section	.text.exit,"ax",@progbits
	.p2align 4
	.type	_sub_D_00100_1, @function
_sub_D_00100_1:
.LFB38:
	.cfi_startproc
	cmpq	$0, callsite_training_detach@GOTPCREL(%rip)
	je	.L102
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,111
.Lcallsite_table111:
	.4byte .Lcallsite_table112-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table111
#NO_APP
	call	*callsite_training_detach@GOTPCREL(%rip)
#APP
	.Lcallsite_table112:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L102:
	ret
	.cfi_endproc
.LFE38:
	.size	_sub_D_00100_1, .-_sub_D_00100_1
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_1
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
	.local	.Lcallsite_training0
	.comm	.Lcallsite_training0,48,32
	.weak	callsite_training_detach
	.weak	callsite_training_attach
	.weak	aligned_alloc_with_data
	.weak	callsite_training_step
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
	.string	"a"
	.string	""
	.string	"operators.cc"
	.string	"32"
	.string	"new"
	.string	"constant-size,follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 194, 1
	.string	"callsite"
	.balign 4, 0
	.string	"_ZN12_GLOBAL__N_18allocateEm"
	.string	"a"
	.string	""
	.string	"operators.cc"
	.string	"37"
	.string	"new"
	.string	"short-lived,constant-size"
	.string	"a"
	.string	""
	.string	"operators.cc"
	.string	"39"
	.string	"new"
	.string	"constant-size"
	.string	"a"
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
	.balign 4, 0
	.popsection
	.section	.note.GNU-stack,"",@progbits
