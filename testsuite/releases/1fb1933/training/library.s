	.file	"library.c"
	.text
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table0:	.4byte 0,0,0,0,0,0,0
.Lcallsite_table1:	.string "library_create"
.Lcallsite_table2:	.string ""
.Lcallsite_table3:	.string "library.c"
.Lcallsite_table4:	.4byte .Lcallsite_table4-.Lcallsite_table1,.Lcallsite_table4-.Lcallsite_table2,.Lcallsite_table4-.Lcallsite_table3,6
.Lcallsite_table5:	.string "malloc"
.Lcallsite_table6:	.4byte .Lcallsite_table6-.Lcallsite_table4,.Lcallsite_table6-.Lcallsite_table0,.Lcallsite_table6-.Lcallsite_table5,2,12,0,1
	.popsection
	.p2align 4
	.globl	library_create
	.type	library_create, @function
library_create:
.LFB11:
	.cfi_startproc
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	movq	%rdi, %rbx
	je	.L2
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$5120, %edx
	leaq	.Lcallsite_slot1(%rip), %rsi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,7
.Lcallsite_table7:
	.4byte .Lcallsite_table8-.
	.4byte .Lcallsite_table6-.
	.4byte .Lcallsite_table9-.
	.4byte .Lcallsite_table6-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table7
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table8:
#NO_APP
	testq	%rax, %rax
	je	.L2
	popq	%rbx
	.cfi_remember_state
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L2:
	.cfi_restore_state
	movq	%rbx, %rdi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table9:
#NO_APP
	popq	%rbx
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE11:
	.size	library_create, .-library_create
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table10:	.string "library_keep"
.Lcallsite_table11:	.4byte .Lcallsite_table11-.Lcallsite_table10,.Lcallsite_table11-.Lcallsite_table2,.Lcallsite_table11-.Lcallsite_table3,11
.Lcallsite_table12:	.string "keep"
.Lcallsite_table13:	.4byte .Lcallsite_table13-.Lcallsite_table11,.Lcallsite_table13-.Lcallsite_table0,.Lcallsite_table13-.Lcallsite_table12,2,5,0,2
.Lcallsite_table14:	.4byte .Lcallsite_table14-.Lcallsite_table11,.Lcallsite_table14-.Lcallsite_table0,.Lcallsite_table14-.Lcallsite_table5,2,5,0,2
.Lcallsite_table15:	.4byte .Lcallsite_table15-.Lcallsite_table11,.Lcallsite_table15-.Lcallsite_table0,.Lcallsite_table15-.Lcallsite_table12,3,5,1,2
.Lcallsite_table16:	.4byte .Lcallsite_table16-.Lcallsite_table11,.Lcallsite_table16-.Lcallsite_table0,.Lcallsite_table16-.Lcallsite_table5,3,5,1,2
	.popsection
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"idle-in-library"
.LC1:
	.string	"busy-in-library"
	.text
	.p2align 4
	.globl	library_keep
	.type	library_keep, @function
library_keep:
.LFB12:
	.cfi_startproc
	pushq	%r12
	.cfi_def_cfa_offset 16
	.cfi_offset 12, -16
	movq	malloc_with_data@GOTPCREL(%rip), %r12
	pushq	%rbp
	.cfi_def_cfa_offset 24
	.cfi_offset 6, -24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset 3, -32
	movq	%rdi, %rbx
	testq	%r12, %r12
	je	.L10
	leaq	.Lcallsite_slot3(%rip), %rsi
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,17
.Lcallsite_table17:
	.4byte .Lcallsite_table18-.
	.4byte .Lcallsite_table13-.
	.4byte .Lcallsite_table19-.
	.4byte .Lcallsite_table13-.
	.4byte .Lcallsite_table20-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table21-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table22-.
	.4byte .Lcallsite_table14-.
	.4byte .Lcallsite_table23-.
	.4byte .Lcallsite_table16-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table17
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table18:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L10
.L11:
	movq	free@GOTPCREL(%rip), %rbp
	movq	%rbx, %rdx
	leaq	.LC0(%rip), %rdi
	movq	%rbp, %rcx
	call	keep@PLT
#APP
	.Lcallsite_table19:
#NO_APP
	testq	%r12, %r12
	je	.L12
	leaq	.Lcallsite_slot2(%rip), %rsi
	movl	$3072, %edx
	movl	$56, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table20:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L12
.L13:
	movq	%rbp, %rcx
	movl	$56, %edx
	leaq	.LC1(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table21:
#NO_APP
	popq	%rbx
	.cfi_remember_state
	.cfi_def_cfa_offset 24
	popq	%rbp
	.cfi_def_cfa_offset 16
	popq	%r12
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L10:
	.cfi_restore_state
	movq	%rbx, %rdi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table22:
#NO_APP
	movq	%rax, %rsi
	jmp	.L11
	.p2align 4,,10
	.p2align 3
.L12:
	movl	$56, %edi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table23:
#NO_APP
	movq	%rax, %rsi
	jmp	.L13
	.cfi_endproc
.LFE12:
	.size	library_keep, .-library_keep
	.pushsection .callsite.frames,"a",%progbits
	.popsection
	.p2align 4
	.globl	library_read
	.type	library_read, @function
library_read:
.LFB13:
	.cfi_startproc
	pushq	%r12
	.cfi_def_cfa_offset 16
	.cfi_offset 12, -16
	pushq	%rbp
	.cfi_def_cfa_offset 24
	.cfi_offset 6, -24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset 3, -32
	subq	$16, %rsp
	.cfi_def_cfa_offset 48
	testq	%rsi, %rsi
	je	.L27
	leaq	(%rdi,%rsi,8), %r12
	xorl	%ebx, %ebx
	leaq	.Lcallsite_training0(%rip), %rbp
	.p2align 4,,10
	.p2align 3
.L26:
	movq	24+.Lcallsite_training0(%rip), %rdx
	testq	%rdx, %rdx
	je	.L23
	subq	$1, %fs:(%rdx)
	js	.L33
.L23:
	movq	%rdi, %rax
	subq	0(%rbp), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L24
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L24:
	movq	(%rdi), %rdx
	movq	%rdx, %rax
	subq	0(%rbp), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L25
	movq	16+.Lcallsite_training0(%rip), %rcx
	shrq	$5, %rax
	leaq	(%rcx,%rax,8), %rcx
	movq	(%rcx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rcx)
.L25:
	movzbl	(%rdx), %eax
	addq	$8, %rdi
	addq	%rax, %rbx
	cmpq	%rdi, %r12
	jne	.L26
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 32
	movq	%rbx, %rax
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%rbp
	.cfi_def_cfa_offset 16
	popq	%r12
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L27:
	.cfi_restore_state
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 32
	xorl	%ebx, %ebx
	movq	%rbx, %rax
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%rbp
	.cfi_def_cfa_offset 16
	popq	%r12
	.cfi_def_cfa_offset 8
	ret
.L33:
	.cfi_restore_state
	movq	%rdi, 8(%rsp)
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,24
.Lcallsite_table24:
	.4byte .Lcallsite_table25-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table24
#NO_APP
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table25:
#NO_APP
	movq	8(%rsp), %rdi
	jmp	.L23
	.cfi_endproc
.LFE13:
	.size	library_read, .-library_read
	.pushsection .callsite.frames,"a",%progbits
	.popsection
	.section	.text.startup,"ax",@progbits
	.p2align 4
	.type	_sub_I_00100_0, @function
_sub_I_00100_0:
.LFB14:
	.cfi_startproc
	cmpq	$0, callsite_training_attach@GOTPCREL(%rip)
	je	.L40
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,26
.Lcallsite_table26:
	.4byte .Lcallsite_table27-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table26
#NO_APP
	call	*callsite_training_attach@GOTPCREL(%rip)
#APP
	.Lcallsite_table27:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L40:
	ret
	.cfi_endproc
.LFE14:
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
.LFB15:
	.cfi_startproc
	cmpq	$0, callsite_training_detach@GOTPCREL(%rip)
	je	.L49
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,28
.Lcallsite_table28:
	.4byte .Lcallsite_table29-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table28
#NO_APP
	call	*callsite_training_detach@GOTPCREL(%rip)
#APP
	.Lcallsite_table29:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L49:
	ret
	.cfi_endproc
.LFE15:
	.size	_sub_D_00100_1, .-_sub_D_00100_1
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_1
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
	.weak	callsite_training_step
	.weak	malloc_with_data
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 53, 1
	.string	"callsite"
	.balign 4, 0
	.string	"library_create"
	.string	"a"
	.string	""
	.string	"library.c"
	.string	"8"
	.string	"malloc"
	.string	"follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 74, 1
	.string	"callsite"
	.balign 4, 0
	.string	"library_keep"
	.string	"a"
	.string	""
	.string	"library.c"
	.string	"13"
	.string	"malloc"
	.string	""
	.string	"a"
	.string	""
	.string	"library.c"
	.string	"14"
	.string	"malloc"
	.string	"constant-size"
	.balign 4, 0
	.popsection
	.section	.note.GNU-stack,"",@progbits
