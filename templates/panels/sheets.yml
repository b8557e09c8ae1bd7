# Every book has this sheet. To leave it out, write "printer-test: {publish: false}".

printer-test:
  title: $printer_test
  description: $printer_test_description
  hint: $printer_test_hint
  folds:
    a5-fold: [printer-test, printer-test, printer-test, printer-test]
