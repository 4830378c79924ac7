# libtakt and libtakt-harness, static and shared, from one set of objects.
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
SOVERSION := $(firstword $(subst ., ,$(VERSION)))
IS_ELF := $(findstring linux,$(MACHINE))$(findstring bsd,$(MACHINE))

STATIC_LIBRARIES := $(BUILD)/libtakt.a $(BUILD)/libtakt-harness.a
SHARED_LIBRARIES := $(if $(IS_ELF),$(STATIC_LIBRARIES:.a=.so))
LIBRARIES := $(STATIC_LIBRARIES) $(SHARED_LIBRARIES)
# The command and the tests link these, in which the internal names are still visible.
INTERNAL_ARCHIVES := $(BUILD)/internal/libtakt-harness.a $(BUILD)/internal/libtakt.a

CORE_PARTS := $(call objects,$(CORE_SOURCES)) $(call folders,$(CORE_SOURCES))
HARNESS_PARTS := $(call objects,$(HARNESS_SOURCES)) $(PLAYER_PAGE).o $(call folders,$(HARNESS_SOURCES))

$(BUILD)/internal/libtakt.a: $(CORE_PARTS)
$(BUILD)/internal/libtakt-harness.a: $(HARNESS_PARTS)
$(INTERNAL_ARCHIVES) $(STATIC_LIBRARIES):
	$(call announce,AR) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

ifeq ($(IS_ELF),)

$(BUILD)/libtakt.a: $(CORE_PARTS)
$(BUILD)/libtakt-harness.a: $(HARNESS_PARTS)

else

# With -Bsymbolic-functions below, a library calls and inlines its own functions directly, as a program would.
PIC := -fPIC -fno-semantic-interposition

# A static library is one object, so that its internal names can be made local. The compiler's own must stay.
$(STATIC_LIBRARIES): $(BUILD)/%.a: $(BUILD)/internal/%.o
$(BUILD)/internal/libtakt.o: $(CORE_PARTS)
$(BUILD)/internal/libtakt-harness.o: $(HARNESS_PARTS)
$(INTERNAL_ARCHIVES:.a=.o):
	$(call announce,LD) $(CC) $(filter-out -fsanitize% --coverage,$(CFLAGS)) -r -nostdlib -o $@ $(filter %.o,$^) && \
		$(OBJCOPY) --wildcard --keep-global-symbol='takt_*' --keep-global-symbol='__*' $@

SHARED = -shared -Wl,-soname,$(@F),--version-script=packaging/exports.map,-Bsymbolic-functions,--as-needed
$(BUILD)/libtakt.so.$(SOVERSION): $(CORE_PARTS) packaging/exports.map
	$(LINK) $(SHARED)
# It finds the core beside itself, since a program's own search path does not reach a library's libraries.
$(BUILD)/libtakt-harness.so.$(SOVERSION): $(HARNESS_PARTS) $(BUILD)/libtakt.so packaging/exports.map
	$(LINK) $(SHARED) -Wl,-rpath,'$$ORIGIN' $(call package_libs,$(HARNESS_PACKAGES))
$(SHARED_LIBRARIES): %: %.$(SOVERSION)
	@ln -sf $(<F) $@

endif
