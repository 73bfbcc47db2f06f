# Vietnamese. Only words that no other shipped language spells the same way.
stop: >-
  và của là có không được cho với trong trên tại từ đến về để bị sẽ đã đang vẫn những các một này khi
  sau trước vì nhiều hơn nhất mới ra vào lên thể gì sao ông bà người ngày tháng năm làm cần muốn nói
  giúp tăng giảm lại thêm đầu lớn nào như thế cùng ở
units: tỷ tỉ triệu nghìn đồng
places: việt nam mỹ trung quốc nga nhật hàn hà nội tp hcm
