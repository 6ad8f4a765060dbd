	.file	"functions.c"
	.text
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table0:	.4byte 0,0,0,0,0,0,0
.Lcallsite_table1:	.string "wrapper"
.Lcallsite_table2:	.string "functions.c"
.Lcallsite_table3:	.4byte .Lcallsite_table3-.Lcallsite_table1,.Lcallsite_table3-.Lcallsite_table2,.Lcallsite_table3-.Lcallsite_table2,13
.Lcallsite_table4:	.string "malloc"
.Lcallsite_table5:	.4byte .Lcallsite_table5-.Lcallsite_table3,.Lcallsite_table5-.Lcallsite_table0,.Lcallsite_table5-.Lcallsite_table4,2,12,0,1
	.popsection
	.p2align 4
	.type	wrapper, @function
wrapper:
.LFB23:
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
	.pushsection .callsite.calls,"a?",%progbits,unique,6
.Lcallsite_table6:
	.4byte .Lcallsite_table7-.
	.4byte .Lcallsite_table5-.
	.4byte .Lcallsite_table8-.
	.4byte .Lcallsite_table5-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table6
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table7:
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
	.Lcallsite_table8:
#NO_APP
	popq	%rbx
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE23:
	.size	wrapper, .-wrapper
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table9:	.string "allocate"
.Lcallsite_table10:	.4byte .Lcallsite_table10-.Lcallsite_table9,.Lcallsite_table10-.Lcallsite_table2,.Lcallsite_table10-.Lcallsite_table2,18
.Lcallsite_table11:	.4byte .Lcallsite_table11-.Lcallsite_table10,.Lcallsite_table11-.Lcallsite_table0,.Lcallsite_table11-.Lcallsite_table4,2,23,0,4
.Lcallsite_table12:	.string "scribble"
.Lcallsite_table13:	.4byte .Lcallsite_table13-.Lcallsite_table10,.Lcallsite_table13-.Lcallsite_table0,.Lcallsite_table13-.Lcallsite_table12,3,5,0,1
.Lcallsite_table14:	.string "keep"
.Lcallsite_table15:	.4byte .Lcallsite_table15-.Lcallsite_table10,.Lcallsite_table15-.Lcallsite_table0,.Lcallsite_table15-.Lcallsite_table14,4,5,0,14
.Lcallsite_table16:	.4byte .Lcallsite_table16-.Lcallsite_table10,.Lcallsite_table16-.Lcallsite_table0,.Lcallsite_table16-.Lcallsite_table4,4,5,1,4
.Lcallsite_table17:	.string "free"
.Lcallsite_table18:	.4byte .Lcallsite_table18-.Lcallsite_table10,.Lcallsite_table18-.Lcallsite_table0,.Lcallsite_table18-.Lcallsite_table17,5,5,0,1
.Lcallsite_table19:	.4byte .Lcallsite_table19-.Lcallsite_table10,.Lcallsite_table19-.Lcallsite_table0,.Lcallsite_table19-.Lcallsite_table14,6,5,1,14
.Lcallsite_table20:	.4byte .Lcallsite_table20-.Lcallsite_table10,.Lcallsite_table20-.Lcallsite_table0,.Lcallsite_table20-.Lcallsite_table4,6,5,2,4
.Lcallsite_table21:	.string "calloc"
.Lcallsite_table22:	.4byte .Lcallsite_table22-.Lcallsite_table10,.Lcallsite_table22-.Lcallsite_table0,.Lcallsite_table22-.Lcallsite_table21,7,5,0,1
.Lcallsite_table23:	.string "zeroed"
.Lcallsite_table24:	.4byte .Lcallsite_table24-.Lcallsite_table10,.Lcallsite_table24-.Lcallsite_table0,.Lcallsite_table24-.Lcallsite_table23,7,5,0,1
.Lcallsite_table25:	.4byte .Lcallsite_table25-.Lcallsite_table10,.Lcallsite_table25-.Lcallsite_table0,.Lcallsite_table25-.Lcallsite_table14,7,5,2,14
.Lcallsite_table26:	.4byte .Lcallsite_table26-.Lcallsite_table10,.Lcallsite_table26-.Lcallsite_table0,.Lcallsite_table26-.Lcallsite_table14,8,5,3,14
.Lcallsite_table27:	.string "realloc"
.Lcallsite_table28:	.4byte .Lcallsite_table28-.Lcallsite_table10,.Lcallsite_table28-.Lcallsite_table0,.Lcallsite_table28-.Lcallsite_table27,8,5,0,2
.Lcallsite_table29:	.4byte .Lcallsite_table29-.Lcallsite_table10,.Lcallsite_table29-.Lcallsite_table0,.Lcallsite_table29-.Lcallsite_table14,9,5,4,14
.Lcallsite_table30:	.string "reallocarray"
.Lcallsite_table31:	.4byte .Lcallsite_table31-.Lcallsite_table10,.Lcallsite_table31-.Lcallsite_table0,.Lcallsite_table31-.Lcallsite_table30,9,5,0,1
.Lcallsite_table32:	.string "aligned"
.Lcallsite_table33:	.4byte .Lcallsite_table33-.Lcallsite_table10,.Lcallsite_table33-.Lcallsite_table0,.Lcallsite_table33-.Lcallsite_table32,10,5,0,1
.Lcallsite_table34:	.string "aligned_alloc"
.Lcallsite_table35:	.4byte .Lcallsite_table35-.Lcallsite_table10,.Lcallsite_table35-.Lcallsite_table0,.Lcallsite_table35-.Lcallsite_table34,10,5,0,1
.Lcallsite_table36:	.4byte .Lcallsite_table36-.Lcallsite_table10,.Lcallsite_table36-.Lcallsite_table0,.Lcallsite_table36-.Lcallsite_table14,10,5,5,14
.Lcallsite_table37:	.string "strdup"
.Lcallsite_table38:	.4byte .Lcallsite_table38-.Lcallsite_table10,.Lcallsite_table38-.Lcallsite_table0,.Lcallsite_table38-.Lcallsite_table37,11,33,0,2
.Lcallsite_table39:	.string "holding"
.Lcallsite_table40:	.4byte .Lcallsite_table40-.Lcallsite_table10,.Lcallsite_table40-.Lcallsite_table0,.Lcallsite_table40-.Lcallsite_table39,11,5,0,3
.Lcallsite_table41:	.4byte .Lcallsite_table41-.Lcallsite_table10,.Lcallsite_table41-.Lcallsite_table0,.Lcallsite_table41-.Lcallsite_table14,11,5,6,14
.Lcallsite_table42:	.string "strndup"
.Lcallsite_table43:	.4byte .Lcallsite_table43-.Lcallsite_table10,.Lcallsite_table43-.Lcallsite_table0,.Lcallsite_table43-.Lcallsite_table42,12,34,0,1
.Lcallsite_table44:	.4byte .Lcallsite_table44-.Lcallsite_table10,.Lcallsite_table44-.Lcallsite_table0,.Lcallsite_table44-.Lcallsite_table39,12,5,1,3
.Lcallsite_table45:	.4byte .Lcallsite_table45-.Lcallsite_table10,.Lcallsite_table45-.Lcallsite_table0,.Lcallsite_table45-.Lcallsite_table14,12,5,7,14
.Lcallsite_table46:	.4byte .Lcallsite_table46-.Lcallsite_table10,.Lcallsite_table46-.Lcallsite_table0,.Lcallsite_table46-.Lcallsite_table1,13,5,0,2
.Lcallsite_table47:	.4byte .Lcallsite_table47-.Lcallsite_table10,.Lcallsite_table47-.Lcallsite_table0,.Lcallsite_table47-.Lcallsite_table14,13,5,8,14
.Lcallsite_table48:	.string "library_create"
.Lcallsite_table49:	.4byte .Lcallsite_table49-.Lcallsite_table10,.Lcallsite_table49-.Lcallsite_table0,.Lcallsite_table49-.Lcallsite_table48,14,5,0,2
.Lcallsite_table50:	.4byte .Lcallsite_table50-.Lcallsite_table10,.Lcallsite_table50-.Lcallsite_table0,.Lcallsite_table50-.Lcallsite_table14,14,5,9,14
.Lcallsite_table51:	.4byte .Lcallsite_table51-.Lcallsite_table10,.Lcallsite_table51-.Lcallsite_table0,.Lcallsite_table51-.Lcallsite_table14,16,5,10,14
.Lcallsite_table52:	.4byte .Lcallsite_table52-.Lcallsite_table10,.Lcallsite_table52-.Lcallsite_table0,.Lcallsite_table52-.Lcallsite_table4,16,5,3,4
.Lcallsite_table53:	.4byte .Lcallsite_table53-.Lcallsite_table10,.Lcallsite_table53-.Lcallsite_table0,.Lcallsite_table53-.Lcallsite_table37,17,42,1,2
.Lcallsite_table54:	.4byte .Lcallsite_table54-.Lcallsite_table10,.Lcallsite_table54-.Lcallsite_table0,.Lcallsite_table54-.Lcallsite_table39,17,5,2,3
.Lcallsite_table55:	.4byte .Lcallsite_table55-.Lcallsite_table10,.Lcallsite_table55-.Lcallsite_table0,.Lcallsite_table55-.Lcallsite_table27,17,5,1,2
.Lcallsite_table56:	.4byte .Lcallsite_table56-.Lcallsite_table10,.Lcallsite_table56-.Lcallsite_table0,.Lcallsite_table56-.Lcallsite_table14,17,5,11,14
.Lcallsite_table57:	.4byte .Lcallsite_table57-.Lcallsite_table10,.Lcallsite_table57-.Lcallsite_table0,.Lcallsite_table57-.Lcallsite_table1,18,5,1,2
.Lcallsite_table58:	.4byte .Lcallsite_table58-.Lcallsite_table10,.Lcallsite_table58-.Lcallsite_table0,.Lcallsite_table58-.Lcallsite_table14,18,5,12,14
.Lcallsite_table59:	.4byte .Lcallsite_table59-.Lcallsite_table10,.Lcallsite_table59-.Lcallsite_table0,.Lcallsite_table59-.Lcallsite_table48,19,5,1,2
.Lcallsite_table60:	.4byte .Lcallsite_table60-.Lcallsite_table10,.Lcallsite_table60-.Lcallsite_table0,.Lcallsite_table60-.Lcallsite_table14,19,5,13,14
.Lcallsite_table61:	.string "library_keep"
.Lcallsite_table62:	.4byte .Lcallsite_table62-.Lcallsite_table10,.Lcallsite_table62-.Lcallsite_table0,.Lcallsite_table62-.Lcallsite_table61,20,5,0,1
	.popsection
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
	subq	$8, %rsp
	.cfi_def_cfa_offset 64
	movq	24+.Lcallsite_training0(%rip), %rdx
	testq	%rdx, %rdx
	je	.L10
	subq	$1, %fs:(%rdx)
	js	.L78
.L10:
	movq	malloc_with_data@GOTPCREL(%rip), %r13
	testq	%r13, %r13
	je	.L11
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$3328, %edx
	movl	$40, %edi
	leaq	.Lcallsite_slot13(%rip), %rsi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,63
.Lcallsite_table63:
	.4byte .Lcallsite_table64-.
	.4byte .Lcallsite_table11-.
	.4byte .Lcallsite_table65-.
	.4byte .Lcallsite_table13-.
	.4byte .Lcallsite_table66-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table67-.
	.4byte .Lcallsite_table15-.
	.4byte .Lcallsite_table68-.
	.4byte .Lcallsite_table18-.
	.4byte .Lcallsite_table69-.
	.4byte .Lcallsite_table19-.
	.4byte .Lcallsite_table70-.
	.4byte .Lcallsite_table19-.
	.4byte .Lcallsite_table71-.
	.4byte .Lcallsite_table22-.
	.4byte .Lcallsite_table72-.
	.4byte .Lcallsite_table24-.
	.4byte .Lcallsite_table73-.
	.4byte .Lcallsite_table25-.
	.4byte .Lcallsite_table74-.
	.4byte .Lcallsite_table26-.
	.4byte .Lcallsite_table75-.
	.4byte .Lcallsite_table26-.
	.4byte .Lcallsite_table76-.
	.4byte .Lcallsite_table29-.
	.4byte .Lcallsite_table77-.
	.4byte .Lcallsite_table29-.
	.4byte .Lcallsite_table78-.
	.4byte .Lcallsite_table33-.
	.4byte .Lcallsite_table79-.
	.4byte .Lcallsite_table33-.
	.4byte .Lcallsite_table80-.
	.4byte .Lcallsite_table36-.
	.4byte .Lcallsite_table81-.
	.4byte .Lcallsite_table38-.
	.4byte .Lcallsite_table82-.
	.4byte .Lcallsite_table40-.
	.4byte .Lcallsite_table83-.
	.4byte .Lcallsite_table41-.
	.4byte .Lcallsite_table84-.
	.4byte .Lcallsite_table43-.
	.4byte .Lcallsite_table85-.
	.4byte .Lcallsite_table44-.
	.4byte .Lcallsite_table86-.
	.4byte .Lcallsite_table45-.
	.4byte .Lcallsite_table87-.
	.4byte .Lcallsite_table46-.
	.4byte .Lcallsite_table88-.
	.4byte .Lcallsite_table47-.
	.4byte .Lcallsite_table89-.
	.4byte .Lcallsite_table49-.
	.4byte .Lcallsite_table90-.
	.4byte .Lcallsite_table50-.
	.4byte .Lcallsite_table91-.
	.4byte .Lcallsite_table51-.
	.4byte .Lcallsite_table92-.
	.4byte .Lcallsite_table51-.
	.4byte .Lcallsite_table93-.
	.4byte .Lcallsite_table53-.
	.4byte .Lcallsite_table94-.
	.4byte .Lcallsite_table54-.
	.4byte .Lcallsite_table95-.
	.4byte .Lcallsite_table54-.
	.4byte .Lcallsite_table96-.
	.4byte .Lcallsite_table56-.
	.4byte .Lcallsite_table97-.
	.4byte .Lcallsite_table57-.
	.4byte .Lcallsite_table98-.
	.4byte .Lcallsite_table58-.
	.4byte .Lcallsite_table99-.
	.4byte .Lcallsite_table59-.
	.4byte .Lcallsite_table100-.
	.4byte .Lcallsite_table60-.
	.4byte .Lcallsite_table101-.
	.4byte .Lcallsite_table62-.
	.4byte .Lcallsite_table102-.
	.4byte .Lcallsite_table11-.
	.4byte .Lcallsite_table103-.
	.4byte .Lcallsite_table55-.
	.4byte .Lcallsite_table104-.
	.4byte .Lcallsite_table53-.
	.4byte .Lcallsite_table105-.
	.4byte .Lcallsite_table52-.
	.4byte .Lcallsite_table106-.
	.4byte .Lcallsite_table43-.
	.4byte .Lcallsite_table107-.
	.4byte .Lcallsite_table38-.
	.4byte .Lcallsite_table108-.
	.4byte .Lcallsite_table35-.
	.4byte .Lcallsite_table109-.
	.4byte .Lcallsite_table31-.
	.4byte .Lcallsite_table110-.
	.4byte .Lcallsite_table28-.
	.4byte .Lcallsite_table111-.
	.4byte .Lcallsite_table22-.
	.4byte .Lcallsite_table112-.
	.4byte .Lcallsite_table20-.
	.4byte .Lcallsite_table113-.
	.4byte .Lcallsite_table16-.
	.4byte .Lcallsite_table114-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table63
#NO_APP
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table64:
#NO_APP
	movq	%rax, %r12
	testq	%rax, %rax
	je	.L11
.L12:
	movl	$40, %esi
	movq	%r12, %rdi
	call	scribble@PLT
#APP
	.Lcallsite_table65:
#NO_APP
	testq	%r13, %r13
	je	.L13
	leaq	.Lcallsite_slot12(%rip), %rsi
	movl	$3072, %edx
	movl	$40, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table66:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L13
.L14:
	movq	free@GOTPCREL(%rip), %rbp
	leaq	.LC0(%rip), %rdi
	movl	$40, %edx
	movq	%rbp, %rcx
	call	keep@PLT
#APP
	.Lcallsite_table67:
#NO_APP
	movq	%r12, %rdi
	call	*free@GOTPCREL(%rip)
#APP
	.Lcallsite_table68:
#NO_APP
	testq	%r13, %r13
	je	.L15
	leaq	.Lcallsite_slot11(%rip), %rsi
	movq	malloc@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
	movq	%rbx, %rdi
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table69:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L15
.L16:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC1(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table70:
#NO_APP
	cmpq	$0, calloc_with_data@GOTPCREL(%rip)
	je	.L17
	movl	$5, %edi
	movq	calloc@GOTPCREL(%rip), %r8
	movl	$3072, %ecx
	leaq	.Lcallsite_slot10(%rip), %rdx
	movl	$8, %esi
	call	*calloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table71:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L17
.L18:
	movl	$40, %esi
	call	zeroed@PLT
#APP
	.Lcallsite_table72:
#NO_APP
	movq	%rbp, %rcx
	movl	$40, %edx
	leaq	.LC2(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table73:
#NO_APP
	cmpq	$0, realloc_with_data@GOTPCREL(%rip)
	movq	null(%rip), %r12
	je	.L19
	movq	%rbx, %rsi
	movl	$1024, %ecx
	movq	%r12, %rdi
	movq	realloc@GOTPCREL(%rip), %r8
	leaq	.Lcallsite_slot9(%rip), %rdx
	call	*realloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table74:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L19
.L20:
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC3(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table75:
#NO_APP
	leaq	(%rbx,%rbx), %r12
	cmpq	$0, reallocarray_with_data@GOTPCREL(%rip)
	movq	null(%rip), %r15
	je	.L21
	movq	%rbx, %rsi
	movl	$1024, %r8d
	movq	%r15, %rdi
	movq	reallocarray@GOTPCREL(%rip), %r9
	leaq	.Lcallsite_slot8(%rip), %rcx
	movl	$2, %edx
	call	*reallocarray_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table76:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L21
.L22:
	movq	%rbp, %rcx
	movq	%r12, %rdx
	leaq	.LC4(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table77:
#NO_APP
	cmpq	$0, aligned_alloc_with_data@GOTPCREL(%rip)
	je	.L23
	movl	$64, %edi
	movq	aligned_alloc@GOTPCREL(%rip), %r8
	movl	$3072, %ecx
	leaq	.Lcallsite_slot7(%rip), %rdx
	movl	$128, %esi
	call	*aligned_alloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table78:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L23
.L24:
	movl	$64, %esi
	call	aligned@PLT
#APP
	.Lcallsite_table79:
#NO_APP
	movq	%rbp, %rcx
	movl	$128, %edx
	leaq	.LC5(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table80:
#NO_APP
	movq	text(%rip), %r12
	movq	%r12, %rax
	subq	.Lcallsite_training0(%rip), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L25
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L25:
	movq	strdup_with_data@GOTPCREL(%rip), %r15
	testq	%r15, %r15
	je	.L26
	movq	%r12, %rdi
	movq	strdup@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
	leaq	.Lcallsite_slot6(%rip), %rsi
	call	*strdup_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table81:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L26
.L27:
	leaq	.LC6(%rip), %r12
	movq	%r12, %rsi
	call	holding@PLT
#APP
	.Lcallsite_table82:
#NO_APP
	movq	%rbp, %rcx
	movl	$10, %edx
	leaq	.LC7(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table83:
#NO_APP
	movq	text(%rip), %r14
	movq	%r14, %rax
	subq	.Lcallsite_training0(%rip), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L28
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L28:
	cmpq	$0, strndup_with_data@GOTPCREL(%rip)
	je	.L29
	movq	%r14, %rdi
	movq	strndup@GOTPCREL(%rip), %r8
	movl	$1024, %ecx
	leaq	.Lcallsite_slot5(%rip), %rdx
	movl	$4, %esi
	call	*strndup_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table84:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L29
.L30:
	leaq	.LC8(%rip), %rsi
	call	holding@PLT
#APP
	.Lcallsite_table85:
#NO_APP
	movq	%rbp, %rcx
	movl	$5, %edx
	leaq	.LC9(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table86:
#NO_APP
	movq	%rbx, %rdi
	call	wrapper
#APP
	.Lcallsite_table87:
#NO_APP
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC10(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table88:
#NO_APP
	movq	%rbx, %rdi
	call	library_create@PLT
#APP
	.Lcallsite_table89:
#NO_APP
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC11(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table90:
#NO_APP
	testq	%r13, %r13
	je	.L31
	leaq	.Lcallsite_slot4(%rip), %rsi
	movl	$3072, %edx
	movl	$40, %edi
	movq	malloc@GOTPCREL(%rip), %rcx
	call	*malloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table91:
#NO_APP
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L31
.L32:
	movq	%rbp, %rcx
	movl	$40, %edx
	leaq	.LC12(%rip), %rdi
	call	keep@PLT
#APP
	.Lcallsite_table92:
#NO_APP
	movq	text(%rip), %r14
	leaq	10(%rbx), %r13
	movq	%r14, %rax
	subq	.Lcallsite_training0(%rip), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L33
	movq	16+.Lcallsite_training0(%rip), %rdx
	shrq	$5, %rax
	leaq	(%rdx,%rax,8), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rdx)
.L33:
	testq	%r15, %r15
	je	.L34
	movq	strdup@GOTPCREL(%rip), %rcx
	movl	$1024, %edx
	leaq	.Lcallsite_slot3(%rip), %rsi
	movq	%r14, %rdi
	call	*strdup_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table93:
#NO_APP
	movq	%rax, %r15
	testq	%rax, %rax
	je	.L34
.L35:
	cmpq	$0, realloc_with_data@GOTPCREL(%rip)
	je	.L36
	movq	%r15, %rdi
	movl	$1024, %ecx
	movq	%r13, %rsi
	movq	realloc@GOTPCREL(%rip), %r8
	leaq	.Lcallsite_slot2(%rip), %rdx
	call	*realloc_with_data@GOTPCREL(%rip)
#APP
	.Lcallsite_table94:
#NO_APP
	movq	%rax, %rdi
	testq	%rax, %rax
	je	.L36
.L37:
	movq	%r12, %rsi
	call	holding@PLT
#APP
	.Lcallsite_table95:
#NO_APP
	movq	%rbp, %rcx
	movq	%r13, %rdx
	leaq	.LC13(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table96:
#NO_APP
	movq	%rbx, %rdi
	call	wrapper
#APP
	.Lcallsite_table97:
#NO_APP
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC14(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table98:
#NO_APP
	movq	%rbx, %rdi
	call	library_create@PLT
#APP
	.Lcallsite_table99:
#NO_APP
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	leaq	.LC15(%rip), %rdi
	movq	%rax, %rsi
	call	keep@PLT
#APP
	.Lcallsite_table100:
#NO_APP
	movq	%rbx, %rdi
	call	library_keep@PLT
#APP
	.Lcallsite_table101:
#NO_APP
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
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
	ret
	.p2align 4,,10
	.p2align 3
.L11:
	.cfi_restore_state
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table102:
#NO_APP
	movq	%rax, %r12
	jmp	.L12
	.p2align 4,,10
	.p2align 3
.L36:
	movq	%r15, %rdi
	movq	%r13, %rsi
	call	*realloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table103:
#NO_APP
	movq	%rax, %rdi
	jmp	.L37
	.p2align 4,,10
	.p2align 3
.L34:
	movq	%r14, %rdi
	call	*strdup@GOTPCREL(%rip)
#APP
	.Lcallsite_table104:
#NO_APP
	movq	%rax, %r15
	jmp	.L35
	.p2align 4,,10
	.p2align 3
.L31:
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table105:
#NO_APP
	movq	%rax, %rsi
	jmp	.L32
	.p2align 4,,10
	.p2align 3
.L29:
	movq	%r14, %rdi
	movl	$4, %esi
	call	*strndup@GOTPCREL(%rip)
#APP
	.Lcallsite_table106:
#NO_APP
	movq	%rax, %rdi
	jmp	.L30
	.p2align 4,,10
	.p2align 3
.L26:
	movq	%r12, %rdi
	call	*strdup@GOTPCREL(%rip)
#APP
	.Lcallsite_table107:
#NO_APP
	movq	%rax, %rdi
	jmp	.L27
	.p2align 4,,10
	.p2align 3
.L23:
	movl	$64, %edi
	movl	$128, %esi
	call	*aligned_alloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table108:
#NO_APP
	movq	%rax, %rdi
	jmp	.L24
	.p2align 4,,10
	.p2align 3
.L21:
	movq	%rbx, %rsi
	movl	$2, %edx
	movq	%r15, %rdi
	call	*reallocarray@GOTPCREL(%rip)
#APP
	.Lcallsite_table109:
#NO_APP
	movq	%rax, %rsi
	jmp	.L22
	.p2align 4,,10
	.p2align 3
.L19:
	movq	%rbx, %rsi
	movq	%r12, %rdi
	call	*realloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table110:
#NO_APP
	movq	%rax, %rsi
	jmp	.L20
	.p2align 4,,10
	.p2align 3
.L17:
	movl	$5, %edi
	movl	$8, %esi
	call	*calloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table111:
#NO_APP
	movq	%rax, %rdi
	jmp	.L18
	.p2align 4,,10
	.p2align 3
.L15:
	movq	%rbx, %rdi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table112:
#NO_APP
	movq	%rax, %rsi
	jmp	.L16
	.p2align 4,,10
	.p2align 3
.L13:
	movl	$40, %edi
	call	*malloc@GOTPCREL(%rip)
#APP
	.Lcallsite_table113:
#NO_APP
	movq	%rax, %rsi
	jmp	.L14
.L78:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table114:
#NO_APP
	jmp	.L10
	.cfi_endproc
.LFE24:
	.size	allocate, .-allocate
	.pushsection .callsite.frames,"a",%progbits
.Lcallsite_table115:	.string "main"
.Lcallsite_table116:	.string ""
.Lcallsite_table117:	.4byte .Lcallsite_table117-.Lcallsite_table115,.Lcallsite_table117-.Lcallsite_table116,.Lcallsite_table117-.Lcallsite_table2,41
.Lcallsite_table118:	.string "signal"
.Lcallsite_table119:	.4byte .Lcallsite_table119-.Lcallsite_table117,.Lcallsite_table119-.Lcallsite_table0,.Lcallsite_table119-.Lcallsite_table118,3,5,0,1
.Lcallsite_table120:	.string "repeat"
.Lcallsite_table121:	.4byte .Lcallsite_table121-.Lcallsite_table117,.Lcallsite_table121-.Lcallsite_table0,.Lcallsite_table121-.Lcallsite_table120,4,5,0,1
.Lcallsite_table122:	.string "busy_objects"
.Lcallsite_table123:	.4byte .Lcallsite_table123-.Lcallsite_table117,.Lcallsite_table123-.Lcallsite_table0,.Lcallsite_table123-.Lcallsite_table122,6,26,0,1
.Lcallsite_table124:	.string "printf"
.Lcallsite_table125:	.4byte .Lcallsite_table125-.Lcallsite_table117,.Lcallsite_table125-.Lcallsite_table0,.Lcallsite_table125-.Lcallsite_table124,11,5,0,1
.Lcallsite_table126:	.string "finish"
.Lcallsite_table127:	.4byte .Lcallsite_table127-.Lcallsite_table117,.Lcallsite_table127-.Lcallsite_table0,.Lcallsite_table127-.Lcallsite_table126,12,5,0,1
.Lcallsite_table128:	.string "_exit"
.Lcallsite_table129:	.4byte .Lcallsite_table129-.Lcallsite_table117,.Lcallsite_table129-.Lcallsite_table0,.Lcallsite_table129-.Lcallsite_table128,14,9,0,1
	.popsection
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
	subq	$40, %rsp
	.cfi_def_cfa_offset 96
	movq	24+.Lcallsite_training0(%rip), %rdx
	movl	%edi, 12(%rsp)
	testq	%rdx, %rdx
	je	.L80
	subq	$1, %fs:(%rdx)
	js	.L117
.L80:
	xorl	%esi, %esi
	movl	$15, %edi
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,130
.Lcallsite_table130:
	.4byte .Lcallsite_table131-.
	.4byte .Lcallsite_table119-.
	.4byte .Lcallsite_table132-.
	.4byte .Lcallsite_table119-.
	.4byte .Lcallsite_table133-.
	.4byte .Lcallsite_table121-.
	.4byte .Lcallsite_table134-.
	.4byte .Lcallsite_table123-.
	.4byte .Lcallsite_table135-.
	.4byte .Lcallsite_table125-.
	.4byte .Lcallsite_table136-.
	.4byte .Lcallsite_table127-.
	.4byte .Lcallsite_table137-.
	.4byte .Lcallsite_table129-.
	.4byte .Lcallsite_table138-.
	.4byte .Lcallsite_table129-.
	.4byte .Lcallsite_table139-.
	.4byte .Lcallsite_table0-.
	.4byte .Lcallsite_table140-.
	.4byte .Lcallsite_table0-.
	.4byte .Lcallsite_table141-.
	.4byte .Lcallsite_table0-.
	.4byte .Lcallsite_table142-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table130
#NO_APP
	call	signal@PLT
#APP
	.Lcallsite_table131:
#NO_APP
	cmpq	$0, 24+.Lcallsite_training0(%rip)
	je	.L81
	call	*callsite_training_rearm@GOTPCREL(%rip)
#APP
	.Lcallsite_table132:
#NO_APP
.L81:
	leaq	allocate(%rip), %rdi
	movl	$200, %r15d
	call	repeat@PLT
#APP
	.Lcallsite_table133:
#NO_APP
	leaq	24(%rsp), %rdi
	call	busy_objects@PLT
#APP
	.Lcallsite_table134:
#NO_APP
	movq	24(%rsp), %rbp
	movq	%rax, %r12
	leaq	0(%rbp,%rax,8), %r14
	.p2align 4,,10
	.p2align 3
.L82:
	movq	24+.Lcallsite_training0(%rip), %rcx
	testq	%rcx, %rcx
	je	.L90
	subq	$1, %fs:(%rcx)
	js	.L118
.L90:
	testq	%r12, %r12
	je	.L119
	xorl	%r12d, %r12d
	leaq	.Lcallsite_training0(%rip), %r13
	.p2align 4,,10
	.p2align 3
.L88:
	movq	24+.Lcallsite_training0(%rip), %rcx
	testq	%rcx, %rcx
	je	.L83
	subq	$1, %fs:(%rcx)
	js	.L113
	movq	24+.Lcallsite_training0(%rip), %rcx
.L83:
	movq	%rbp, %rbx
	jmp	.L87
	.p2align 4,,10
	.p2align 3
.L121:
	movq	24+.Lcallsite_training0(%rip), %rcx
.L87:
	testq	%rcx, %rcx
	je	.L84
	subq	$1, %fs:(%rcx)
	js	.L120
.L84:
	movq	%rbx, %rax
	subq	0(%r13), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L85
	movq	16+.Lcallsite_training0(%rip), %rcx
	shrq	$5, %rax
	leaq	(%rcx,%rax,8), %rcx
	movq	(%rcx), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rcx)
.L85:
	movq	(%rbx), %rcx
	movq	%rcx, %rax
	subq	0(%r13), %rax
	cmpq	8+.Lcallsite_training0(%rip), %rax
	jnb	.L86
	movq	16+.Lcallsite_training0(%rip), %rsi
	shrq	$5, %rax
	leaq	(%rsi,%rax,8), %rsi
	movq	(%rsi), %rax
	addq	$1, %rax
	orq	32+.Lcallsite_training0(%rip), %rax
	movq	%rax, (%rsi)
.L86:
	movzbl	(%rcx), %eax
	addq	$8, %rbx
	addq	%rax, %r12
	cmpq	%rbx, %r14
	jne	.L121
	subl	$1, %r15d
	jne	.L88
.L89:
	movq	%r12, %rsi
	leaq	.LC16(%rip), %rdi
	xorl	%eax, %eax
	call	printf@PLT
#APP
	.Lcallsite_table135:
#NO_APP
	call	finish@PLT
#APP
	.Lcallsite_table136:
#NO_APP
	cmpl	$1, 12(%rsp)
	jg	.L122
	addq	$40, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	xorl	%eax, %eax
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
	ret
.L119:
	.cfi_restore_state
	subl	$1, %r15d
	jne	.L82
	jmp	.L89
.L122:
	cmpq	$0, 24+.Lcallsite_training0(%rip)
	je	.L93
	call	*callsite_training_flush@GOTPCREL(%rip)
#APP
	.Lcallsite_table137:
#NO_APP
.L93:
	xorl	%edi, %edi
	call	_exit@PLT
#APP
	.Lcallsite_table138:
#NO_APP
.L120:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table139:
#NO_APP
	jmp	.L84
.L113:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table140:
#NO_APP
	movq	24+.Lcallsite_training0(%rip), %rcx
	jmp	.L83
.L118:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table141:
#NO_APP
	jmp	.L90
.L117:
	call	*callsite_training_step@GOTPCREL(%rip)
#APP
	.Lcallsite_table142:
#NO_APP
	jmp	.L80
	.cfi_endproc
.LFE25:
	.size	main, .-main
	.pushsection .callsite.frames,"a",%progbits
	.popsection
	.p2align 4
	.type	_sub_I_00100_0, @function
_sub_I_00100_0:
.LFB26:
	.cfi_startproc
	cmpq	$0, callsite_training_attach@GOTPCREL(%rip)
	je	.L129
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,143
.Lcallsite_table143:
	.4byte .Lcallsite_table144-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table143
#NO_APP
	call	*callsite_training_attach@GOTPCREL(%rip)
#APP
	.Lcallsite_table144:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L129:
	ret
	.cfi_endproc
.LFE26:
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
.LFB27:
	.cfi_startproc
	cmpq	$0, callsite_training_detach@GOTPCREL(%rip)
	je	.L138
	leaq	.Lcallsite_training0(%rip), %rdi
	pushq	%rax
	.cfi_def_cfa_offset 16
#APP
	.pushsection .callsite.calls,"a?",%progbits,unique,145
.Lcallsite_table145:
	.4byte .Lcallsite_table146-.
	.4byte .Lcallsite_table0-.
	.popsection
	.reloc ., BFD_RELOC_NONE, .Lcallsite_table145
#NO_APP
	call	*callsite_training_detach@GOTPCREL(%rip)
#APP
	.Lcallsite_table146:
#NO_APP
	popq	%rdx
	.cfi_def_cfa_offset 8
	ret
.L138:
	ret
	.cfi_endproc
.LFE27:
	.size	_sub_D_00100_1, .-_sub_D_00100_1
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_1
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
	.local	.Lcallsite_training0
	.comm	.Lcallsite_training0,48,32
	.section	.data.rel.local,"aw"
	.align 8
	.type	text, @object
	.size	text, 8
text:
	.quad	.LC6
	.local	null
	.comm	null,8,8
	.weak	callsite_training_detach
	.weak	callsite_training_attach
	.weak	callsite_training_flush
	.weak	callsite_training_rearm
	.weak	callsite_training_step
	.weak	strndup_with_data
	.weak	strdup_with_data
	.weak	aligned_alloc_with_data
	.weak	reallocarray_with_data
	.weak	realloc_with_data
	.weak	calloc_with_data
	.weak	malloc_with_data
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 49, 1
	.string	"callsite"
	.balign 4, 0
	.string	"wrapper"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"15"
	.string	"malloc"
	.string	"follows-context"
	.balign 4, 0
	.popsection
	.pushsection .note.callsite,"",%note
	.balign 4
	.4byte 9, 414, 1
	.string	"callsite"
	.balign 4, 0
	.string	"allocate"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"20"
	.string	"malloc"
	.string	"short-lived,constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"22"
	.string	"malloc"
	.string	"constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"24"
	.string	"malloc"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"25"
	.string	"calloc"
	.string	"constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"26"
	.string	"realloc"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"27"
	.string	"reallocarray"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"28"
	.string	"aligned_alloc"
	.string	"constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"29"
	.string	"strdup"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"30"
	.string	"strndup"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"34"
	.string	"malloc"
	.string	"constant-size"
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"35"
	.string	"strdup"
	.string	""
	.string	"a"
	.string	""
	.string	"functions.c"
	.string	"35"
	.string	"realloc"
	.string	""
	.balign 4, 0
	.popsection
	.section	.note.GNU-stack,"",@progbits
