	.file	"library.c"
	.text
	.p2align 4
	.globl	library_create
	.type	library_create, @function
library_create:
.LFB11:
	.cfi_startproc
	cmpq	$512, %rdi
	ja	.L2
	movq	.Lcallsite_slot0(%rip), %rax
	testq	%rax, %rax
	jns	.L2
	movq	%fs:-8(%rax), %rcx
	leaq	15(%rdi), %rdx
	shrq	$4, %rdx
	addq	%rcx, %rax
	leaq	(%rax,%rdx,8), %rdx
	movq	%fs:(%rdx), %rax
	testq	%rax, %rax
	je	.L2
	movq	(%rax), %rcx
	movq	%rcx, %fs:(%rdx)
	prefetcht0	(%rcx)
	ret
	.p2align 4,,10
	.p2align 3
.L2:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L13
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movl	$5120, %edx
	movq	malloc@GOTPCREL(%rip), %rcx
	leaq	.Lcallsite_slot0(%rip), %rsi
	movq	%rdi, 8(%rsp)
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	8(%rsp), %rdi
	testq	%rax, %rax
	je	.L17
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L13:
	jmp	*malloc@GOTPCREL(%rip)
.L17:
	.cfi_def_cfa_offset 32
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	jmp	*malloc@GOTPCREL(%rip)
	.cfi_endproc
.LFE11:
	.size	library_create, .-library_create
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
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset 6, -16
	subq	$16, %rsp
	.cfi_def_cfa_offset 32
	cmpq	$512, %rdi
	ja	.L19
	movq	.Lcallsite_slot2(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L19
	leaq	15(%rdi), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L19
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L20:
	movq	free@GOTPCREL(%rip), %rbp
	movq	%rdi, %rdx
	leaq	.LC0(%rip), %rdi
	movq	%rbp, %rcx
	call	keep@PLT
	movq	.Lcallsite_slot1(%rip), %rax
	testq	%rax, %rax
	jns	.L22
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L22
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L23:
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 16
	movq	%rbp, %rcx
	movl	$56, %edx
	leaq	.LC1(%rip), %rdi
	popq	%rbp
	.cfi_def_cfa_offset 8
	jmp	keep@PLT
	.p2align 4,,10
	.p2align 3
.L19:
	.cfi_restore_state
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L21
	movq	%rdi, 8(%rsp)
	leaq	.Lcallsite_slot2(%rip), %rsi
	movl	$1024, %edx
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	8(%rsp), %rdi
	testq	%rax, %rax
	movq	%rax, %rsi
	jne	.L20
	.p2align 4,,10
	.p2align 3
.L21:
	movq	%rdi, 8(%rsp)
	call	*malloc@GOTPCREL(%rip)
	movq	8(%rsp), %rdi
	movq	%rax, %rsi
	jmp	.L20
	.p2align 4,,10
	.p2align 3
.L22:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L24
	leaq	.Lcallsite_slot1(%rip), %rsi
	movl	$3072, %edx
	movl	$56, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L23
.L24:
	movl	$56, %edi
	call	*malloc@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L23
	.cfi_endproc
.LFE12:
	.size	library_keep, .-library_keep
	.p2align 4
	.globl	library_read
	.type	library_read, @function
library_read:
.LFB13:
	.cfi_startproc
	testq	%rsi, %rsi
	je	.L41
	leaq	(%rdi,%rsi,8), %rcx
	xorl	%eax, %eax
	.p2align 4,,10
	.p2align 3
.L40:
	movq	(%rdi), %rdx
	addq	$8, %rdi
	movzbl	(%rdx), %edx
	addq	%rdx, %rax
	cmpq	%rdi, %rcx
	jne	.L40
	ret
	.p2align 4,,10
	.p2align 3
.L41:
	xorl	%eax, %eax
	ret
	.cfi_endproc
.LFE13:
	.size	library_read, .-library_read
	.local	.Lcallsite_slot2
	.comm	.Lcallsite_slot2,8,8
	.local	.Lcallsite_slot1
	.comm	.Lcallsite_slot1,8,8
	.local	.Lcallsite_slot0
	.comm	.Lcallsite_slot0,8,8
	.weak	malloc_with_data
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 53, 1
	.string	"callsite"
	.balign 4, 0
	.string	"library_create"
	.string	"i"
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
	.string	"i"
	.string	""
	.string	"library.c"
	.string	"13"
	.string	"malloc"
	.string	""
	.string	"i"
	.string	""
	.string	"library.c"
	.string	"14"
	.string	"malloc"
	.string	"constant-size"
	.balign 4, 0
	.popsection
	.section	.note.GNU-stack,"",@progbits
