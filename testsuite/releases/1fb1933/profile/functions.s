	.file	"functions.c"
	.text
	.p2align 4
	.type	wrapper, @function
wrapper:
.LFB23:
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
	movl	$1250816, %edx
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
.LFE23:
	.size	wrapper, .-wrapper
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"idle-constant"
.LC1:
	.string	"idle-varying"
.LC2:
	.string	"idle-calloc"
.LC3:
	.string	"idle-realloc"
.LC4:
	.string	"idle-reallocarray"
.LC5:
	.string	"idle-aligned"
.LC6:
	.string	"some text"
.LC7:
	.string	"idle-strdup"
.LC8:
	.string	"some"
.LC9:
	.string	"idle-strndup"
.LC10:
	.string	"idle-wrapper"
.LC11:
	.string	"idle-from-library"
.LC12:
	.string	"busy-constant"
.LC13:
	.string	"busy-resized"
.LC14:
	.string	"busy-wrapper"
.LC15:
	.string	"busy-from-library"
	.text
	.p2align 4
	.type	allocate, @function
allocate:
.LFB24:
	.cfi_startproc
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
	subq	$24, %rsp
	.cfi_def_cfa_offset 80
	movq	.Lcallsite_slot14(%rip), %rax
	testq	%rax, %rax
	jns	.L19
	movq	%fs:(%rax), %r12
	testq	%r12, %r12
	je	.L19
	movq	(%r12), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L20:
	movl	$40, %esi
	movq	%r12, %rdi
	call	scribble@PLT
	movq	.Lcallsite_slot13(%rip), %rax
	testq	%rax, %rax
	jns	.L22
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L22
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L23:
	movq	free@GOTPCREL(%rip), %rbp
	movl	$40, %edx
	leaq	.LC0(%rip), %rdi
	movq	%rbp, %rcx
	call	keep@PLT
	movq	.Lcallsite_slot12(%rip), %rax
	testq	%rax, %rax
	jns	.L25
	movq	%fs:(%rax), %rcx
	movq	%r12, %rdx
	xorq	%rcx, %rdx
	subq	$1, %rdx
	cmpq	$32767, %rdx
	jnb	.L26
	movq	%rcx, (%r12)
	movq	%r12, %fs:(%rax)
.L27:
	cmpq	$512, %rbx
	ja	.L28
	movq	.Lcallsite_slot11(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L28
	leaq	15(%rbx), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L28
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L29:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC1(%rip), %rdi
	call	keep@PLT
	movq	.Lcallsite_slot10(%rip), %rax
	testq	%rax, %rax
	jns	.L31
	movq	%fs:(%rax), %rdi
	testq	%rdi, %rdi
	je	.L31
	movq	(%rdi), %rdx
	pxor	%xmm0, %xmm0
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
	movq	$0, 32(%rdi)
	movups	%xmm0, (%rdi)
	movups	%xmm0, 16(%rdi)
.L32:
	movl	$40, %esi
	call	zeroed@PLT
	movq	%rbp, %rcx
	movl	$40, %edx
	leaq	.LC2(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	movq	null(%rip), %r12
	testq	%r12, %r12
	jne	.L34
	cmpq	$512, %rbx
	ja	.L34
	movq	.Lcallsite_slot9(%rip), %rdx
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
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC3(%rip), %rdi
	call	keep@PLT
	movq	null(%rip), %r13
	leaq	(%rbx,%rbx), %r12
	testq	%r13, %r13
	jne	.L37
	cmpq	$256, %rbx
	ja	.L37
	movq	.Lcallsite_slot8(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L37
	leaq	15(%r12), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L37
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L38:
	movq	%rbp, %rcx
	movq	%r12, %rdx
	leaq	.LC4(%rip), %rdi
	call	keep@PLT
	cmpq	$0, aligned_alloc_with_data@GOTPCREL(%rip)
	je	.L40
	movl	$64, %edi
	movq	aligned_alloc@GOTPCREL(%rip), %r8
	movl	$1051649, %ecx
	leaq	.Lcallsite_slot7(%rip), %rdx
	movl	$128, %esi
	call	*aligned_alloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L40
.L41:
	movl	$64, %esi
	call	aligned@PLT
	movq	%rbp, %rcx
	movl	$128, %edx
	leaq	.LC5(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	movq	strdup_with_data@GOTPCREL(%rip), %r13
	movq	text(%rip), %r12
	testq	%r13, %r13
	je	.L42
	movq	%r12, %rdi
	movq	strdup@GOTPCREL(%rip), %rcx
	movl	$852993, %edx
	leaq	.Lcallsite_slot6(%rip), %rsi
	call	*strdup_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L42
.L43:
	leaq	.LC6(%rip), %r12
	movq	%r12, %rsi
	call	holding@PLT
	movq	%rbp, %rcx
	movl	$10, %edx
	leaq	.LC7(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	cmpq	$0, strndup_with_data@GOTPCREL(%rip)
	movq	text(%rip), %r14
	je	.L44
	movq	%r14, %rdi
	movq	strndup@GOTPCREL(%rip), %r8
	movl	$787457, %ecx
	leaq	.Lcallsite_slot5(%rip), %rdx
	movl	$4, %esi
	call	*strndup_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L44
.L45:
	leaq	.LC8(%rip), %rsi
	call	holding@PLT
	movq	%rbp, %rcx
	movl	$5, %edx
	leaq	.LC9(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	movq	callsite_context_enter@GOTPCREL(%rip), %r15
	testq	%r15, %r15
	je	.L60
	movl	$1, %edi
	call	*callsite_context_enter@GOTPCREL(%rip)
	movq	%rax, %r14
.L46:
	movq	%rbx, %rdi
	call	wrapper
	movq	%rax, %rsi
	cmpq	$-1, %r14
	je	.L47
	movq	%rax, 8(%rsp)
	movq	%r14, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
	movq	8(%rsp), %rsi
.L47:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC10(%rip), %rdi
	call	keep@PLT
	testq	%r15, %r15
	je	.L61
	movl	$1, %edi
	call	*callsite_context_enter@GOTPCREL(%rip)
	movq	%rax, %r14
.L48:
	movq	%rbx, %rdi
	call	library_create@PLT
	movq	%rax, %r15
	cmpq	$-1, %r14
	je	.L49
	movq	%r14, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L49:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC11(%rip), %rdi
	movq	%r15, %rsi
	call	keep@PLT
	movq	.Lcallsite_slot4(%rip), %rax
	testq	%rax, %rax
	jns	.L50
	movq	%fs:(%rax), %rsi
	testq	%rsi, %rsi
	je	.L50
	movq	(%rsi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L51:
	movq	%rbp, %rcx
	movl	$40, %edx
	leaq	.LC12(%rip), %rdi
	call	keep@PLT
	leaq	10(%rbx), %r14
	movq	text(%rip), %r15
	testq	%r13, %r13
	je	.L53
	movq	strdup@GOTPCREL(%rip), %rcx
	movl	$1214080, %edx
	leaq	.Lcallsite_slot3(%rip), %rsi
	movq	%r15, %rdi
	call	*strdup_with_data@GOTPCREL(%rip)
	movq	%rax, %r13
	testq	%rax, %rax
	je	.L53
.L55:
	cmpq	$0, realloc_with_data@GOTPCREL(%rip)
	je	.L57
	movq	%r13, %rdi
	movl	$1152, %ecx
	movq	%r14, %rsi
	movq	realloc@GOTPCREL(%rip), %r8
	leaq	.Lcallsite_slot2(%rip), %rdx
	call	*realloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	jne	.L56
	.p2align 4,,10
	.p2align 3
.L57:
	movq	%r13, %rdi
	movq	%r14, %rsi
	call	*realloc@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L56
	.p2align 4,,10
	.p2align 3
.L37:
	cmpq	$0, reallocarray_with_data@GOTPCREL(%rip)
	je	.L39
	movq	%rbx, %rsi
	movl	$1180673, %r8d
	movq	%r13, %rdi
	movq	reallocarray@GOTPCREL(%rip), %r9
	leaq	.Lcallsite_slot8(%rip), %rcx
	movl	$2, %edx
	call	*reallocarray_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L38
	.p2align 4,,10
	.p2align 3
.L39:
	movq	%rbx, %rsi
	movl	$2, %edx
	movq	%r13, %rdi
	call	*reallocarray@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L38
	.p2align 4,,10
	.p2align 3
.L34:
	cmpq	$0, realloc_with_data@GOTPCREL(%rip)
	je	.L36
	movq	%rbx, %rsi
	movl	$1115137, %ecx
	movq	%r12, %rdi
	movq	realloc@GOTPCREL(%rip), %r8
	leaq	.Lcallsite_slot9(%rip), %rdx
	call	*realloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L35
	.p2align 4,,10
	.p2align 3
.L36:
	movq	%rbx, %rsi
	movq	%r12, %rdi
	call	*realloc@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L35
	.p2align 4,,10
	.p2align 3
.L53:
	movq	%r15, %rdi
	call	*strdup@GOTPCREL(%rip)
	movq	%rax, %r13
	testq	%rax, %rax
	jne	.L55
	cmpq	$512, %r14
	ja	.L55
	movq	.Lcallsite_slot2(%rip), %rdx
	testq	%rdx, %rdx
	jns	.L55
	leaq	15(%r14), %rax
	shrq	$4, %rax
	leaq	(%rdx,%rax,8), %rax
	movq	%fs:(%rax), %rdi
	testq	%rdi, %rdi
	je	.L55
	movq	(%rdi), %rdx
	movq	%rdx, %fs:(%rax)
	prefetcht0	(%rdx)
.L56:
	movq	%r12, %rsi
	call	holding@PLT
	movq	%rbp, %rcx
	movq	%r14, %rdx
	leaq	.LC13(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	cmpq	$0, callsite_wrapper_enter@GOTPCREL(%rip)
	je	.L62
	movl	$1180288, %esi
	leaq	.Lcallsite_slot1(%rip), %rdi
	call	*callsite_wrapper_enter@GOTPCREL(%rip)
	movq	%rax, %r12
.L58:
	movq	%rbx, %rdi
	call	wrapper
	movq	%rax, %r13
	cmpq	$-1, %r12
	je	.L59
	movq	%r12, %rdi
	call	*callsite_context_leave@GOTPCREL(%rip)
.L59:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC14(%rip), %rdi
	movq	%r13, %rsi
	call	keep@PLT
	movq	%rbx, %rdi
	call	library_create@PLT
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC15(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
	addq	$24, %rsp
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
.L44:
	.cfi_restore_state
	movq	%r14, %rdi
	movl	$4, %esi
	call	*strndup@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L45
	.p2align 4,,10
	.p2align 3
.L42:
	movq	%r12, %rdi
	call	*strdup@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L43
	.p2align 4,,10
	.p2align 3
.L40:
	movl	$64, %edi
	movl	$128, %esi
	call	*aligned_alloc@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L41
	.p2align 4,,10
	.p2align 3
.L61:
	movq	$-1, %r14
	jmp	.L48
	.p2align 4,,10
	.p2align 3
.L60:
	movq	$-1, %r14
	jmp	.L46
	.p2align 4,,10
	.p2align 3
.L62:
	movq	$-1, %r12
	jmp	.L58
	.p2align 4,,10
	.p2align 3
.L28:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L30
	leaq	.Lcallsite_slot11(%rip), %rsi
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$1115137, %edx
	movq	%rbx, %rdi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L29
	.p2align 4,,10
	.p2align 3
.L30:
	movq	%rbx, %rdi
	call	*malloc@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L29
	.p2align 4,,10
	.p2align 3
.L50:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L52
	leaq	.Lcallsite_slot4(%rip), %rsi
	movl	$986878, %edx
	movl	$40, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L51
.L52:
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L51
	.p2align 4,,10
	.p2align 3
.L31:
	cmpq	$0, calloc_with_data@GOTPCREL(%rip)
	je	.L33
	movl	$5, %edi
	movq	calloc@GOTPCREL(%rip), %r8
	movl	$986113, %ecx
	leaq	.Lcallsite_slot10(%rip), %rdx
	movl	$8, %esi
	call	*calloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rdi
	testq	%rax, %rax
	jne	.L32
.L33:
	movl	$5, %edi
	movl	$8, %esi
	call	*calloc@GOTPCREL(%rip)
	movq	%rax, %rdi
	jmp	.L32
	.p2align 4,,10
	.p2align 3
.L25:
	jne	.L26
	cmpq	$0, callsite_bind_release@GOTPCREL(%rip)
	je	.L26
	movq	%rbp, %rdx
	movl	$40, %esi
	leaq	.Lcallsite_slot12(%rip), %rdi
	call	*callsite_bind_release@GOTPCREL(%rip)
	.p2align 4,,10
	.p2align 3
.L26:
	movq	%r12, %rdi
	call	*free@GOTPCREL(%rip)
	jmp	.L27
	.p2align 4,,10
	.p2align 3
.L22:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L24
	leaq	.Lcallsite_slot13(%rip), %rsi
	movl	$986113, %edx
	movl	$40, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %rsi
	testq	%rax, %rax
	jne	.L23
.L24:
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
	movq	%rax, %rsi
	jmp	.L23
	.p2align 4,,10
	.p2align 3
.L19:
	cmpq	$0, malloc_with_data@GOTPCREL(%rip)
	je	.L21
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$3456, %edx
	movl	$40, %edi
	leaq	.Lcallsite_slot14(%rip), %rsi
	call	*malloc_with_data@GOTPCREL(%rip)
	movq	%rax, %r12
	testq	%rax, %rax
	jne	.L20
.L21:
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
	movq	%rax, %r12
	jmp	.L20
	.cfi_endproc
.LFE24:
	.size	allocate, .-allocate
	.section	.rodata.str1.1
.LC16:
	.string	"sum %lu\n"
	.section	.text.startup,"ax",@progbits
	.p2align 4
	.globl	main
	.type	main, @function
main:
.LFB25:
	.cfi_startproc
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset 3, -16
	xorl	%esi, %esi
	movl	%edi, %ebx
	movl	$15, %edi
	subq	$16, %rsp
	.cfi_def_cfa_offset 32
	call	signal@PLT
	leaq	allocate(%rip), %rdi
	call	repeat@PLT
	leaq	8(%rsp), %rdi
	call	busy_objects@PLT
	movq	8(%rsp), %r8
	movl	$200, %edi
	leaq	(%r8,%rax,8), %rcx
	testq	%rax, %rax
	je	.L150
	xorl	%esi, %esi
	.p2align 4,,10
	.p2align 3
.L139:
	movq	%r8, %rax
	.p2align 4,,10
	.p2align 3
.L138:
	movq	(%rax), %rdx
	addq	$8, %rax
	movzbl	(%rdx), %edx
	addq	%rdx, %rsi
	cmpq	%rax, %rcx
	jne	.L138
	subl	$1, %edi
	jne	.L139
.L140:
	leaq	.LC16(%rip), %rdi
	xorl	%eax, %eax
	call	printf@PLT
	call	finish@PLT
	cmpl	$1, %ebx
	jg	.L152
	addq	$16, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 16
	xorl	%eax, %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	ret
.L152:
	.cfi_restore_state
	xorl	%edi, %edi
	call	_exit@PLT
.L150:
	movq	%rax, %rsi
	.p2align 4,,10
	.p2align 3
.L149:
	subl	$1, %edi
	jne	.L149
	jmp	.L140
	.cfi_endproc
.LFE25:
	.size	main, .-main
	.local	.Lcallsite_slot14
	.comm	.Lcallsite_slot14,8,8
	.local	.Lcallsite_slot13
	.comm	.Lcallsite_slot13,8,8
	.local	.Lcallsite_slot12
	.comm	.Lcallsite_slot12,8,8
	.local	.Lcallsite_slot11
	.comm	.Lcallsite_slot11,8,8
	.local	.Lcallsite_slot10
	.comm	.Lcallsite_slot10,8,8
	.local	.Lcallsite_slot9
	.comm	.Lcallsite_slot9,8,8
	.local	.Lcallsite_slot8
	.comm	.Lcallsite_slot8,8,8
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
	.section	.data.rel.local,"aw"
	.align 8
	.type	text, @object
	.size	text, 8
text:
	.quad	.LC6
	.local	null
	.comm	null,8,8
	.weak	callsite_bind_release
	.weak	calloc_with_data
	.weak	callsite_wrapper_enter
	.weak	reallocarray_with_data
	.weak	realloc_with_data
	.weak	callsite_context_leave
	.weak	callsite_context_enter
	.weak	strndup_with_data
	.weak	strdup_with_data
	.weak	aligned_alloc_with_data
	.weak	malloc_with_data
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 60, 1
	.string	"callsite"
	.balign 4, 0
	.string	"wrapper"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"15"
	.string	"malloc"
	.string	"long-lived,follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 617, 1
	.string	"callsite"
	.balign 4, 0
	.string	"allocate"
	.string	"c"
	.string	""
	.string	"functions.c"
	.string	"31"
	.string	"wrapper"
	.string	"cold"
	.string	"c"
	.string	""
	.string	"functions.c"
	.string	"32"
	.string	"library_create"
	.string	"cold"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"20"
	.string	"malloc"
	.string	"notcold,short-lived,constant-size"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"22"
	.string	"malloc"
	.string	"cold,constant-size"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"24"
	.string	"malloc"
	.string	"cold"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"25"
	.string	"calloc"
	.string	"cold,constant-size"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"26"
	.string	"realloc"
	.string	"cold"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"27"
	.string	"reallocarray"
	.string	"cold"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"28"
	.string	"aligned_alloc"
	.string	"cold,constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"29"
	.string	"strdup"
	.string	"cold"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"30"
	.string	"strndup"
	.string	"cold"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"34"
	.string	"malloc"
	.string	"hot,long-lived,constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"35"
	.string	"strdup"
	.string	"notcold,long-lived,grows"
	.string	"i"
	.string	""
	.string	"functions.c"
	.string	"35"
	.string	"realloc"
	.string	"notcold"
	.string	"w"
	.string	""
	.string	"functions.c"
	.string	"36"
	.string	"wrapper"
	.string	"notcold,long-lived"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite.plan,"",%note
	.balign 4
	.4byte 14,276,1
	.string "callsite-plan"
	.balign 4
	.4byte 0xd8d262d7,0x1a272b0,0x15
	.4byte 0x3da4e902,0x128ad0ad,0x2
	.4byte 0x5316964,0x1b3c14eb,0x25
	.4byte 0xebbc37b6,0x1e9aef38,0x15
	.4byte 0xc015e9d4,0x2175348d,0x15
	.4byte 0x66b40bb0,0x220fb9ee,0x1
	.4byte 0xb3edd276,0x339f7dce,0x19
	.4byte 0x2dacffea,0x4df92869,0x1
	.4byte 0x5ad02a72,0x535a49be,0x15
	.4byte 0xec6244af,0x54918320,0x1
	.4byte 0x947464ba,0x6ab7ac7a,0x2
	.4byte 0x7b416771,0x6ae6c19d,0x25
	.4byte 0xc3d2a67c,0x736a60d5,0x1
	.4byte 0x63c773f9,0x82be08b1,0x15
	.4byte 0x1aca471c,0x9111aeee,0x15
	.4byte 0x4d51087b,0xa37e96ed,0x19
	.4byte 0x60e705ab,0xa4da8202,0x15
	.4byte 0x187e62bf,0xa624c85e,0x19
	.4byte 0x43fbc2ac,0xc674f469,0x1
	.4byte 0xeda4a673,0xd3b5a376,0x2
	.4byte 0x104cf8e8,0xe01045bf,0x1
	.4byte 0x60d1908d,0xe3cadeb2,0x1
	.4byte 0x73eea8f3,0xf5fd1554,0x15
	.popsection
	.section	.note.GNU-stack,"",@progbits
