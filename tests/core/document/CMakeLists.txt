bestiary_test(document core core_document)
