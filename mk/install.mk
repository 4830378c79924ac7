# `make install`, `make uninstall`, `make dist` and `make deb`.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

PUBLIC_HEADERS := $(wildcard core/include/takt/*.h harness/include/takt/*.h)
PC_FILES := takt.pc takt-harness.pc
CMAKE_FILES := takt-config.cmake takt-config-version.cmake
SONAMES := $(SHARED_LIBRARIES:=.$(SOVERSION))

# Folders are written from ${prefix} where they can be, so that an installed tree can be moved.
FILL_IN = sed -e 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|; s|@SOVERSION@|$(SOVERSION)|' \
	-e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|dir=$(PREFIX)/|dir=$${prefix}/|' \
	-e 's|@HARNESS_PACKAGES@|$(HARNESS_PACKAGES)|'

# $(call put,MODE,FILES,FOLDER) copies files; $(call put_filled,NAMES,FOLDER) fills in packaging/NAME.in.
put = install -d '$(DESTDIR)$3' && install -m $1 $2 '$(DESTDIR)$3'
put_filled = install -d '$(DESTDIR)$2' $(foreach name,$1,\
	&& $(FILL_IN) packaging/$(name).in >'$(DESTDIR)$2/$(name)' && chmod 644 '$(DESTDIR)$2/$(name)')
remove = rm -f $(foreach file,$(notdir $1),'$(DESTDIR)$2/$(file)')

SCHEMA := $(BUILD)/scenario.schema.json
$(SCHEMA): $(BUILD)/takt
	$(call announce,GEN) $< schema -o $@

.PHONY: install uninstall dist deb
install: all $(SCHEMA)
	@$(call put,755,$(BUILD)/takt,$(BINDIR))
	@$(call put,644,$(PUBLIC_HEADERS),$(INCLUDEDIR)/takt)
	@$(call put,644,$(STATIC_LIBRARIES) $(SONAMES),$(LIBDIR))
	@$(foreach link,$(notdir $(SHARED_LIBRARIES)),ln -sf $(link).$(SOVERSION) '$(DESTDIR)$(LIBDIR)/$(link)' &&) true
	@$(call put_filled,$(PC_FILES),$(LIBDIR)/pkgconfig)
	@$(call put_filled,$(CMAKE_FILES),$(LIBDIR)/cmake/takt)
	@$(call put_filled,takt.1,$(MANDIR)/man1)
	@$(call put,644,$(SCHEMA),$(DATADIR)/takt)
	@$(if $(DESTDIR),,$(if $(SONAMES),[ "$$(id -u)" != 0 ] || ldconfig || true))
	@echo 'Installed takt $(VERSION) in $(DESTDIR)$(PREFIX)'

uninstall:
	@$(call remove,takt,$(BINDIR))
	@$(call remove,$(PUBLIC_HEADERS),$(INCLUDEDIR)/takt)
	@$(call remove,$(LIBRARIES) $(SONAMES),$(LIBDIR))
	@$(call remove,$(PC_FILES),$(LIBDIR)/pkgconfig)
	@$(call remove,$(CMAKE_FILES),$(LIBDIR)/cmake/takt)
	@$(call remove,takt.1,$(MANDIR)/man1)
	@$(call remove,$(SCHEMA),$(DATADIR)/takt)
	@rmdir '$(DESTDIR)$(DATADIR)/takt' '$(DESTDIR)$(INCLUDEDIR)/takt' '$(DESTDIR)$(LIBDIR)/cmake/takt'

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=takt-$(VERSION)/ -o $(BUILD)/takt-$(VERSION).tar.gz HEAD

deb: all
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/takt PREFIX=/usr
	@sh packaging/deb.sh $(BUILD)/deb $(VERSION)
